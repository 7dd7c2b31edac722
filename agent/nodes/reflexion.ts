import { exactJson } from '../../core/exact-numbers.ts';
import type { FailureKind } from '../../core/failure.ts';
import { parsedJson } from '../../core/json.ts';
import type { ChatMessage } from '../../core/model.ts';
import { MAX_RESULT_CHARS } from '../../core/tools.ts';
import { t } from '../../core/translate.ts';
import { signatureOf } from '../calls/outcomes.ts';
import type { ActionOutcome } from '../feature.ts';
import { type Fault, faultIn, toolNamedIn } from '../reply/claims.ts';
import type { Loop, LoopState, Update } from '../state.ts';
import type { Work } from '../work.ts';
import { toolCallLimit } from './gate.ts';

const ADVICE: Record<FailureKind | 'repeated', string> = {
  bad_input: 'Change the call as the error says, or tell the person what is missing.',
  denied: 'Do not try again or by another route. Tell the person.',
  retryable: 'You may try once more. Otherwise tell the person that it is unavailable.',
  outcome_unknown: 'It may have happened. Do not send it again; read the state if you need it.',
  fatal: 'This cannot work now. Go on without it, or tell the person.',
  repeated: 'You have made this exact call before. Do not make it again: answer with what you have.',
};

const CORRECTION: Record<Fault, string> = {
  empty: 'Your reply was empty. Answer the person now, in words.',
  stalling: 'You spoke of a call, but made none. Respond with the tool call.',
  helpless: 'You do have tools for this. Respond with the tool call.',
  unfounded_claim:
    'You said that something was done, but no tool did it, so nothing has changed. If a tool can do it, respond with that tool call. Otherwise say that you cannot.',
};

const SLIP = 'slip';

/** The tools without which a request about the home cannot go on. */
const HOME_TOOLS = ['search_entities', 'call_service'];

/** Plain code: tells the model what to change, or ends the turn honestly. */
export function reflexion(work: Work, { loop, results }: LoopState): Update {
  const next = results.length > 0 ? withResults(work, loop, results) : withCorrection(work, loop);
  const ending = endingOf(work, next, results);
  if (ending === undefined) return { loop: next };
  work.host.trace({ type: 'reflexion', cause: ending.cause, advice: 'End the turn', ended: true });
  const text = ending.say ? t(work.turn.language, ending.say) : '';
  return { loop: next, reply: { text, ...(ending.say && { status: 'failed' }) } };
}

function withResults(work: Work, loop: Loop, results: ActionOutcome[]): Loop {
  const answers = results.map((result): ChatMessage => {
    const cause = timesMade(work, result) > 1 ? 'repeated' : result.failure?.kind;
    if (cause)
      work.host.trace({
        type: 'reflexion',
        callId: result.call.id,
        cause,
        advice: ADVICE[cause],
        ended: false,
      });
    return {
      role: 'tool',
      callId: result.call.id,
      content: cause ? advised(result, ADVICE[cause]) : result.text,
    };
  });
  const slipped = loop.namesDevices && results.some(isSlip) && !loop.corrected.includes(SLIP);
  const corrected = slipped ? [...loop.corrected, SLIP] : loop.corrected;
  return { ...loop, messages: [...loop.messages, ...answers], corrected, mustCall: slipped };
}

/** A write to the home that was only badly put. The person could do nothing about it, so the model must, once. */
function isSlip({ call, effect, failure }: ActionOutcome): boolean {
  return (
    call.name === 'call_service' && effect === 'write' && failure?.kind === 'bad_input' && !failure.reply
  );
}

/** Advice travels in the tool's result: many servers refuse a second system message. */
function advised({ failure, receipts, text }: ActionOutcome, advice: string): string {
  const content =
    failure && !receipts?.length
      ? JSON.stringify({ error: failure.message.slice(0, 1200), advice })
      : exactJson({ advice, result: parsedJson(text) ?? text });
  return content.length <= MAX_RESULT_CHARS ? content : text;
}

function withCorrection(work: Work, loop: Loop): Loop {
  const answer = loop.messages.at(-1)?.content ?? '';
  const fault = faultIn(answer, loop, work.ledger) ?? 'empty';
  // Told only to make "the call", a small model often reaches for another tool.
  const tool = fault === 'stalling' && toolNamedIn(answer, loop);
  const advice = tool
    ? `You spoke of ${tool}, but made no call. Respond with that tool call.`
    : CORRECTION[fault];
  work.host.trace({ type: 'reflexion', cause: fault, advice, ended: false });
  // Servers refuse an assistant message with nothing in it.
  const said: ChatMessage[] = answer
    ? loop.messages
    : [...loop.messages.slice(0, -1), { role: 'assistant', content: '…' }];
  const correction: ChatMessage = { role: 'user', content: `<context>\n${advice}\n</context>` };
  // Small models answer advice with more words. A claim about no known device may have no tool, and is left free.
  const mustCall = fault === 'unfounded_claim' ? loop.namesDevices : fault !== 'empty';
  return { ...loop, messages: [...said, correction], corrected: [...loop.corrected, fault], mustCall };
}

function timesMade({ ledger }: Work, { call }: ActionOutcome): number {
  const signature = signatureOf(call);
  return ledger.outcomes.filter((outcome) => signatureOf(outcome.call) === signature).length;
}

/** Without `say`, the reply is what code has already worded: approvals, refusals and receipts. */
function endingOf(
  work: Work,
  loop: Loop,
  results: ActionOutcome[],
): { cause: string; say?: string } | undefined {
  const { deps, ledger } = work;
  if (results.length > 0 && results.every(isConclusive))
    return { cause: results[0]?.failure?.kind ?? 'approval' };

  const acted = ledger.outcomes.some(({ receipts, notice, asked }) => receipts?.length || notice || asked);
  const going = results.some((result) => timesMade(work, result) < 3);
  if (results.length > 0 && !going) return { cause: 'repeated', say: acted ? undefined : 'agent:stuck' };

  const steps = Math.min(deps.limits.steps, loop.request.profile.budget?.steps ?? Number.POSITIVE_INFINITY);
  const spent = loop.steps >= steps || ledger.outcomes.length > toolCallLimit(work, loop);
  return spent ? { cause: 'limit', say: 'agent:too_many_steps' } : undefined;
}

/** The model could add nothing but delay: the person must answer, or the home has said no or is away. */
function isConclusive({ asked, failure, call }: ActionOutcome): boolean {
  return Boolean(asked || (failure?.reply && failure.kind !== 'bad_input' && HOME_TOOLS.includes(call.name)));
}
