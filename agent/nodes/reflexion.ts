import { exactJson } from '../../core/exact-numbers.ts';
import type { FailureKind } from '../../core/failure.ts';
import { parsedJson } from '../../core/json.ts';
import type { ChatMessage } from '../../core/model.ts';
import { MAX_RESULT_CHARS, type ToolInfo } from '../../core/tools.ts';
import { t } from '../../core/translate.ts';
import { utteranceOf } from '../../language/utterance.ts';
import { CORE } from '../calls/loop-tools.ts';
import { madeByModel, signatureOf, succeeded } from '../calls/outcomes.ts';
import { hasCue } from '../cues.ts';
import type { ActionOutcome } from '../feature.ts';
import { type Fault, faultIn } from '../reply/record.ts';
import { toolNamedIn } from '../reply/tool-names.ts';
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
  no_call:
    'You made no call for that, so it has not happened. If a tool can do this, respond with that tool call. Otherwise say that you cannot.',
};

const SLIP = 'slip';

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
  const slipped =
    loop.expects === 'write' &&
    results.every((result) => isSlip(work, result)) &&
    !loop.corrected.includes(SLIP);
  const corrected = slipped ? [...loop.corrected, SLIP] : loop.corrected;
  return { ...loop, messages: [...loop.messages, ...answers], corrected, mustCall: slipped };
}

/** A write to the home that was only badly put. The person could do nothing about it, so the model must, once. */
function isSlip(work: Work, result: ActionOutcome): boolean {
  const { failure } = result;
  return coreToolOf(work, result)?.effect === 'write' && failure?.kind === 'bad_input' && !failure.reply;
}

function coreToolOf({ offer }: Work, { call }: ActionOutcome): ToolInfo | undefined {
  return offer.tools.find(({ name, group }) => name === call.name && group === CORE);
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
  const fault = faultIn(answer, loop, work) ?? 'empty';
  // Told only to make "the call", a small model often reaches for another tool.
  const tool = toolNamedIn(answer, loop);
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
  const mustCall = fault === 'no_call' && (loop.expects === 'write' || !hasCue('claim', answer));
  return { ...loop, messages: [...said, correction], corrected: [...loop.corrected, fault], mustCall };
}

function timesMade({ ledger }: Work, { call }: ActionOutcome): number {
  const signature = signatureOf(call);
  return madeByModel(ledger.outcomes).filter((outcome) => signatureOf(outcome.call) === signature).length;
}

/** Without `say`, the reply is what code has already worded: approvals, refusals and receipts. */
function endingOf(
  work: Work,
  loop: Loop,
  results: ActionOutcome[],
): { cause: string; say?: string } | undefined {
  const { deps, ledger } = work;
  if (results.length > 0 && results.every((result) => isConclusive(work, loop, result)))
    return { cause: results[0]?.failure?.kind ?? 'approval' };
  if (isAllDone(loop, results)) return { cause: 'done' };

  const acted = ledger.outcomes.some(({ receipts, notice, asked }) => receipts?.length || notice || asked);
  const going = results.some((result) => timesMade(work, result) < 3);
  if (results.length > 0 && !going) return { cause: 'repeated', say: acted ? undefined : 'agent:stuck' };

  const steps = Math.min(deps.limits.steps, loop.request.profile.budget?.steps ?? Number.POSITIVE_INFINITY);
  const spent = loop.steps >= steps || madeByModel(ledger.outcomes).length > toolCallLimit(work, loop);
  return spent ? { cause: 'limit', say: 'agent:too_many_steps' } : undefined;
}

/** The model could add nothing but delay: the person must answer, or the home has said no or is away. */
function isConclusive(work: Work, { request, taint }: Loop, result: ActionOutcome): boolean {
  const { asked, effect, failure } = result;
  // What was asked beside a write that has to wait still gets its answer.
  const isOwed = effect === 'write' && taint.length === 0 && hasCue('inquiry', request.text);
  if (asked) return !isOwed || timesMade(work, result) > 1;
  return Boolean(failure?.reply && failure.kind !== 'bad_input' && coreToolOf(work, result));
}

/** The model's word that nothing else was asked is taken, unless the message plainly holds more. */
function isAllDone({ isDone, request: { text } }: Loop, results: ActionOutcome[]): boolean {
  const isTold = (result: ActionOutcome): boolean =>
    succeeded(result) && Boolean(result.receipts?.length || result.notice);
  if (!isDone || results.length === 0 || !results.every(isTold) || hasCue('inquiry', text)) return false;
  // What comes before the first order is its reason: "the wind is up, so close the awning".
  const { clauses } = utteranceOf(text);
  const asked = clauses.slice(
    Math.max(
      clauses.findIndex((clause) => hasCue('command', clause) || hasCue('writing', clause)),
      0,
    ),
  );
  return asked.length <= results.flatMap(({ receipts }) => receipts ?? [null]).length;
}
