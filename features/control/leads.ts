// What the model is told of a message beyond the phrases that were read. None of it is held against a write.
import { hasCue } from '../../agent/cues.ts';
import { conditionIn } from '../../agent/resolver/condition-words.ts';
import { likelyIn } from '../../agent/resolver/guess.ts';
import { isCalledByBrand, matching } from '../../agent/resolver/matching.ts';
import { scan } from '../../agent/resolver/readings.ts';
import type { Situation } from '../../agent/resolver/situation.ts';
import { hear } from '../../agent/resolver/speech.ts';
import { targetOf } from '../../agent/resolver/targets.ts';
import { thingsOf } from '../../agent/resolver/tasks.ts';
import { STORED_DOMAINS } from '../../home/automations.ts';
import type { ConditionArgs } from '../../home/condition-args.ts';
import type { Thing } from '../../home/ontology/ontology.ts';
import { conditionalsIn } from '../../language/conditionals.ts';
import { utteranceOf } from '../../language/utterance.ts';

const MAX_CLAUSES = 6;

/** The devices that single words point to: by name if any does, else by brand, else by kind. */
export function thingsHinted(text: string, situation: Situation): Thing[] {
  const marks = scan(text, situation.ontology).spans.flatMap((span) => span.marks);
  for (const type of ['name', 'term', 'class']) {
    const things = marks
      .filter((mark) => mark.type === type && mark.value !== 'device')
      .map((mark) => targetOf([mark]))
      .flatMap((target) =>
        matching(target, situation).filter((thing) => type !== 'term' || isCalledByBrand(thing, target)),
      )
      .filter(({ domain }) => !STORED_DOMAINS.includes(domain));
    if (things.length > 0) return things;
  }
  return [];
}

/** What the resolver would read for each clause that is a question, taken by itself. */
export function thingsAsked(text: string, situation: Situation): Thing[] {
  const { clauses } = utteranceOf(text);
  // The resolver has had its look at a message of one clause.
  if (clauses.length < 2 || clauses.length > MAX_CLAUSES) return [];
  return clauses
    .filter((clause) => hasCue('inquiry', clause))
    .flatMap((clause) => {
      const likely = likelyIn(hear(utteranceOf(clause), situation), situation);
      return likely?.plan.writes.length === 0 ? likely.tasks.flatMap(thingsOf) : [];
    });
}

/** What the resolver would offer to change for each clause beside a question: "the fan can go off. Is it warm?" */
export function thingsOrdered(text: string, situation: Situation): Thing[] {
  const { clauses } = utteranceOf(text);
  if (clauses.length < 2 || clauses.length > MAX_CLAUSES) return [];
  return clauses
    .filter((clause) => !hasCue('inquiry', clause))
    .flatMap((clause) => {
      const likely = likelyIn(hear(utteranceOf(clause), situation), situation);
      return likely?.plan.writes.length ? likely.tasks.flatMap(thingsOf) : [];
    });
}

/** An order and its `only_if`, where code can read the condition whole. */
export function orderAndCondition(
  text: string,
  situation: Situation,
): { order: string; onlyIf: ConditionArgs } | undefined {
  const { gist } = utteranceOf(text);
  // "It feels stuffy. If …": an order that follows its condition may have any remark before them.
  const [remark = '', last = ''] = gist.split(/(?<=[.!]) (?=[^.!]*$)/);
  const cuts = [gist, ...(last && !hasCue('command', remark) ? [last] : [])].flatMap(conditionalsIn);
  for (const { order, condition, negated, otherwise } of cuts) {
    if (otherwise) return undefined;
    const read = conditionIn(condition, situation);
    if (read?.kind === 'sure') return { order, onlyIf: negated ? { not: read.condition } : read.condition };
  }
  return undefined;
}
