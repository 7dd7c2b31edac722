import { succeeded } from '../../agent/calls/outcomes.ts';
import type { Finished } from '../../agent/feature.ts';
import { paragraphs } from '../../agent/reply/lists.ts';
import { has } from '../../agent/resolver/grammar.ts';
import type { Situation } from '../../agent/resolver/situation.ts';
import { namesOf } from '../../agent/resolver/wording.ts';
import type { Receipt } from '../../core/receipt.ts';
import type { Reply } from '../../core/reply.ts';
import { listOf, t } from '../../core/translate.ts';
import { domainOf } from '../../home/actions/services.ts';
import type { Thing } from '../../home/ontology/ontology.ts';
import { hangsOnSomething } from '../../language/conditionals.ts';
import { type Mention, narrow, understand } from './understood.ts';

const MAX_NAMED = 6;

/** A small model may switch one of several lights and stop. Its receipt is true, and would pass for the whole. */
export function withThoseLeftOut(
  { reply, outcomes, exchange }: Finished,
  situation: Situation,
  language: string,
): Reply | undefined {
  if (!exchange) return undefined;
  const writes = outcomes.filter(({ effect }) => effect === 'write');
  const receipts = writes.flatMap((outcome) => outcome.receipts ?? []);
  // The rest may be waiting for an approval, or have gone into a plan, a scene or a group.
  const isPlain = writes.every((outcome) => succeeded(outcome) && outcome.receipts?.every(({ via }) => !via));
  if (receipts.length === 0 || !isPlain || hangsOnSomething(exchange.asked)) return undefined;

  const { mentions } = understand(exchange.asked, situation);
  if (mentions.some(({ marks }) => has(marks, 'except', 'other', 'not'))) return undefined;
  const left = [...new Set(mentions.flatMap((mention) => leftOf(mention, receipts, situation)))];
  if (left.length === 0) return undefined;
  const names = listOf(language, namesOf(left, situation.ontology));
  const line =
    left.length > MAX_NAMED
      ? t(language, 'agent:left_out_many', { total: left.length })
      : t(language, 'agent:left_out', { names });
  return { ...reply, text: paragraphs(reply.text, line) };
}

/** Those that the phrase surely means, of a kind that was worked, and that did not end like the others. */
function leftOf(mention: Mention, receipts: Receipt[], situation: Situation): Thing[] {
  if (!mention.isOrdered || mention.isQualified) return [];
  const isWorked = ({ id }: Thing): boolean => receipts.some(({ entityId }) => entityId === id);
  return receipts.flatMap(({ entityId, data, after }) => {
    const { things, areAllMeant } = narrow(mention, domainOf(entityId), situation);
    if (!areAllMeant) return [];
    const isAlike = ({ id }: Thing): boolean =>
      Object.keys(data).length === 0 && situation.ontology.home.entities.get(id)?.state === after?.state;
    return things.filter((thing) => !isWorked(thing) && !isAlike(thing));
  });
}
