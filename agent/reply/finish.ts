import { messageOf } from '../../core/errors.ts';
import type { Reply } from '../../core/reply.ts';
import type { TurnResult } from '../../core/runner.ts';
import { t } from '../../core/translate.ts';
import { LeaseLostError } from '../../core/turn.ts';
import { DatabaseUnavailableError } from '../../core/unavailable.ts';
import type { Exchange } from '../feature.ts';
import { noteButtons } from '../questions/typed-buttons.ts';
import { scopeOf } from '../scope.ts';
import type { Work } from '../work.ts';
import { compose, withCards } from './compose.ts';
import { discreetReply, forTheRoom } from './discreet.ts';
import { exchangeOf, rememberExchange } from './history.ts';

/** Makes the result that the worker commits. `words` is absent when the turn has nothing of its own to say. */
export async function finishTurn(work: Work, words: Reply | undefined): Promise<TurnResult> {
  const { ledger, turn } = work;
  let reply = await discreetReply(work, compose(work, words ?? { text: '' }));
  const isBlank = (): boolean => !reply.text && !reply.files && ledger.cards.length === 0;
  if (isBlank() && words && turn.input.kind !== 'event')
    reply.text = t(turn.language, 'agent:nothing_to_say');

  const exchange = exchangeOf(work, reply);
  reply = await letFeaturesFinish(work, reply, exchange);
  if (exchange && ledger.asked !== undefined) rememberExchange(work, exchange);
  notePending(work, reply);
  const answer = isBlank() ? undefined : withCards(work, forTheRoom(work, reply));
  if (answer) noteButtons(work, answer);
  const { deliveries, envelopes, checkpoint, route } = ledger;
  return { reply: answer, deliveries, envelopes, checkpoint, route };
}

/** The work is done by now, so a feature that fails here must not cost the person their reply. */
async function letFeaturesFinish(
  work: Work,
  composed: Reply,
  exchange: Exchange | undefined,
): Promise<Reply> {
  const { route, outcomes } = work.ledger;
  let reply = composed;
  for (const feature of work.deps.features) {
    if (!feature.finish) continue;
    try {
      reply =
        (await feature.finish({ route, reply, outcomes, exchange }, scopeOf(work, feature.name))) ?? reply;
    } catch (error) {
      if (error instanceof LeaseLostError || error instanceof DatabaseUnavailableError) throw error;
      work.host.trace({ type: 'warning', message: `${feature.name} could not finish: ${messageOf(error)}` });
    }
  }
  return reply;
}

/** A typed "yes" is taken only when it can mean one thing. What the admins were asked counts if nothing else was. */
function notePending({ ledger }: Work, reply: Reply): void {
  const idsOf = (replies: Reply[]): string[] => replies.flatMap(({ questionId }) => questionId ?? []);
  const own = idsOf([reply, ...ledger.cards.filter(({ buttons }) => buttons)]);
  const [id, another] = own.length > 0 ? own : idsOf(ledger.cards);
  if (id) ledger.checkpoint.pending = another ? undefined : { id, ...ledger.options };
}
