// What the model is told of a message beyond the phrases that were read. None of it is held against a write.
import { conditionIn } from '../../agent/resolver/condition-words.ts';
import { isCalledByBrand, matching } from '../../agent/resolver/matching.ts';
import { scan } from '../../agent/resolver/readings.ts';
import type { Situation } from '../../agent/resolver/situation.ts';
import { targetOf } from '../../agent/resolver/targets.ts';
import { STORED_DOMAINS } from '../../home/automations.ts';
import type { ConditionArgs } from '../../home/condition-args.ts';
import type { Thing } from '../../home/ontology/ontology.ts';
import { conditionalsIn } from '../../language/conditionals.ts';
import { utteranceOf } from '../../language/utterance.ts';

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

/** An order and its `only_if`, where code can read the condition whole. */
export function orderAndCondition(
  text: string,
  situation: Situation,
): { order: string; onlyIf: ConditionArgs } | undefined {
  for (const { order, condition, negated, otherwise } of conditionalsIn(utteranceOf(text).gist)) {
    if (otherwise) return undefined;
    const read = conditionIn(condition, situation);
    if (read?.kind === 'sure') return { order, onlyIf: negated ? { not: read.condition } : read.condition };
  }
  return undefined;
}
