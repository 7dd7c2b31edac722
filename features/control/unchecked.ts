import { succeeded } from '../../agent/calls/outcomes.ts';
import { hasCue } from '../../agent/cues.ts';
import type { Finished } from '../../agent/feature.ts';
import { paragraphs } from '../../agent/reply/lists.ts';
import { has } from '../../agent/resolver/grammar.ts';
import type { Situation } from '../../agent/resolver/situation.ts';
import type { Reply } from '../../core/reply.ts';
import { t } from '../../core/translate.ts';
import { utteranceOf } from '../../language/utterance.ts';
import { understand } from './understood.ts';

/** Busy with an order, a small model makes up the answer to a question beside it. */
export function withUnchecked(
  { reply, outcomes, exchange }: Finished,
  situation: Situation,
  language: string,
): Reply | undefined {
  if (!exchange) return undefined;
  const hasRead = outcomes.some((outcome) => outcome.effect === 'read' && succeeded(outcome));
  if (hasRead || !outcomes.some(({ receipts }) => receipts?.length)) return undefined;
  const worked = new Set(outcomes.flatMap(({ receipts = [] }) => receipts.map(({ entityId }) => entityId)));
  const asksOfHome = utteranceOf(exchange.asked)
    .clauses.filter((clause) => hasCue('inquiry', clause))
    .flatMap((clause) => understand(clause, situation).mentions)
    .some(({ marks, things }) => has(marks, 'name', 'class') && !things.some(({ id }) => worked.has(id)));
  return asksOfHome ? { ...reply, text: paragraphs(reply.text, t(language, 'agent:unchecked')) } : undefined;
}
