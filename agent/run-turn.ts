import { messageOf } from '../core/errors.ts';
import { wordSpace } from '../core/language.ts';
import { ModelError } from '../core/model.ts';
import type { Reply } from '../core/reply.ts';
import type { TurnRunner } from '../core/runner.ts';
import { t } from '../core/translate.ts';
import { LeaseLostError, StoppedError } from '../core/turn.ts';
import { DatabaseUnavailableError } from '../core/unavailable.ts';
import { wentWell } from './calls/outcomes.ts';
import type { Dependencies } from './dependencies.ts';
import { runGraph } from './graph.ts';
import { BudgetSpentError } from './metered-model.ts';
import { finishTurn } from './reply/finish.ts';
import { withoutIds } from './reply/ids.ts';
import { paragraphs } from './reply/lists.ts';
import { actsOutCall, faultIn, isQuestion, isToldWrite, mayHaveOrdered, squared } from './reply/record.ts';
import { withoutToolNames } from './reply/tool-names.ts';
import type { Loop } from './state.ts';
import { Work } from './work.ts';

class OutOfTimeError extends Error {}

export function createTurnRunner(deps: Dependencies): TurnRunner {
  return async (host) => {
    const ending = new AbortController();
    const forward = (): void => ending.abort(host.signal.reason);
    if (host.signal.aborted) forward();
    host.signal.addEventListener('abort', forward);
    // Research has budgets of its own.
    const timer =
      host.turn.conversation.lane === 'research'
        ? undefined
        : setTimeout(() => ending.abort(new OutOfTimeError('The turn ran out of time')), deps.limits.turnMs);
    try {
      const work = new Work(deps, host, ending.signal);
      return await finishTurn(work, await wordsOf(work));
    } finally {
      clearTimeout(timer);
      host.signal.removeEventListener('abort', forward);
    }
  };
}

/** Whatever ends the graph, the turn goes on to report what it did. */
async function wordsOf(work: Work): Promise<Reply | undefined> {
  try {
    const { reply, loop } = await runGraph(work);
    if (!reply || !loop) return reply;
    return await withGuess(work, reply.status ? reply : checked(work, reply, loop), loop);
  } catch (thrown) {
    const error = work.signal.aborted ? work.signal.reason : thrown;
    if (error instanceof StoppedError) return undefined;
    const expected = error instanceof ModelError || error instanceof OutOfTimeError;
    const runsAgain = error instanceof LeaseLostError || error instanceof DatabaseUnavailableError;
    if (runsAgain || (!expected && work.ledger.outcomes.length === 0)) throw error;
    work.host.trace({ type: 'warning', message: messageOf(error) });
    return apology(work, error);
  }
}

function checked(work: Work, reply: Reply, loop: Loop): Reply {
  if (loop.messages.at(-1)?.role !== 'assistant') return reply;
  const fault = faultIn(reply.text, loop, work);
  // A call that is only acted out is no answer.
  if (fault === 'empty' || (fault && actsOutCall(reply.text, loop))) {
    const text = `${squared('', loop, work)}\n\n${t(work.turn.language, 'agent:no_answer')}`.trim();
    return { text, status: 'failed' };
  }
  return { text: squared(withoutIds(withoutToolNames(reply.text, loop, work), loop), loop, work) };
}

/** A model that neither did nor asked anything leaves the person no worse off than having none. */
async function withGuess(work: Work, reply: Reply, loop: Loop): Promise<Reply> {
  const { ledger, offerGuess } = work;
  const isTakenUp =
    reply.questionId !== undefined ||
    ledger.outcomes.some((outcome) => isToldWrite(outcome) || outcome.asked || outcome.notice);
  if (!offerGuess || isTakenUp) return reply;
  const hasFailed = reply.status === 'failed';
  if (!hasFailed && (isQuestion(reply.text) || !mayHaveOrdered(reply.text, loop, ledger.outcomes)))
    return reply;
  const offer = await offerGuess();
  ledger.route = 'model';
  return { ...offer, text: paragraphs(!hasFailed && reply.text, offer.text) };
}

async function apology({ turn, ledger, loop, deps, lastWord }: Work, error: unknown): Promise<Reply> {
  const say = (key: string): string => t(turn.language, `agent:${key}`);
  if (error instanceof OutOfTimeError) return { text: say('out_of_time'), status: 'failed' };
  if (!(error instanceof ModelError)) return { text: say('broke_off'), status: 'failed' };
  if (ledger.outcomes.some((outcome) => outcome.effect === 'write' && wentWell(outcome)))
    return { text: say('model_lost') };
  const { route } = ledger;
  const fallback = loop?.request.fallback ?? (await lastWord?.());
  ledger.route = route;
  const cause = error instanceof BudgetSpentError ? say('budget_spent') : say(`model.${error.kind}`);
  // A fallback shows that code is reading messages too, and code needs the home.
  const comfort = fallback && deps.home.connected ? wordSpace(turn.language) + say('still_working') : '';
  return { ...fallback, text: [cause + comfort, fallback?.text].join('\n\n').trim(), status: 'failed' };
}
