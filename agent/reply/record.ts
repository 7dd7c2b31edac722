import { t } from '../../core/translate.ts';
import { wordsOf } from '../../language/words.ts';
import { LOAD_TOOLS } from '../calls/loop-tools.ts';
import { madeByModel, succeeded, wentWell } from '../calls/outcomes.ts';
import { asksForNoAction, ECHO_WORDS, hasCue } from '../cues.ts';
import type { ActionOutcome } from '../feature.ts';
import type { Loop } from '../state.ts';
import type { Work } from '../work.ts';
import { toolNamedIn } from './tool-names.ts';

export type Fault = 'empty' | 'no_call';

/** No longer than this, an answer may be just a word that the thing was done. */
const CONFIRMATION_CHARS = 240;
const MAX_ORDER_WORDS = 12;
/** Letters and articles that give away a language whose orders Hearth cannot tell from its small talk. */
const FOREIGN =
  /(?![a-z\p{sc=Han}])\p{L}|\b(?:d(?:er|ie|as|en)|bitte|licht|l[aeo]s?|el|il|gli|het|de|os|por favor)\b/iu;
const ECHO = new Set(termsOf(ECHO_WORDS));

/** Why an answer earns the model a second try, if it does. */
export function faultIn(answer: string, loop: Loop, { ledger }: Work): Fault | undefined {
  const { outcomes } = ledger;
  if (outcomes.some(isToldWrite)) return undefined;
  if (!answer.trim()) return outcomes.some(({ notice }) => notice) ? undefined : 'empty';
  // Loading tools is only getting ready.
  const hasCalled = madeByModel(outcomes).some(({ call }) => call.name !== LOAD_TOOLS);
  if (hasCalled) return claimsBesideQuestion(answer, loop) ? 'no_call' : undefined;
  const isShort = answer.length <= CONFIRMATION_CHARS;
  if (actsOutCall(answer, loop) && (isShort || loop.expects === 'write')) return 'no_call';
  if (!isShort || isQuestion(answer)) return undefined;
  const hasTools = loop.expects !== undefined || loop.groups.length > 1;
  const isOwed = loop.expects === 'write' || (hasTools && hasCue('gave_up', answer));
  return loop.request.profile.loadsTools && (isOwed || claimsUnasked(answer, loop)) ? 'no_call' : undefined;
}

/**
 * Squares the model's answer with the record of its calls. Code says what was done and what was not,
 * so all that the answer loses is what merely says the same, or the opposite.
 */
export function squared(answer: string, loop: Loop, { ledger, turn }: Work): string {
  const { text } = loop.request;
  const writes = ledger.outcomes.filter(isToldWrite);
  const hasRead = ledger.outcomes.some((outcome) => outcome.effect === 'read' && succeeded(outcome));
  const isInquiry = hasCue('inquiry', text);
  const isBare = !isInquiry && !hasRead;
  if (writes.length === 0) {
    if (!isInquiry && ledger.outcomes.some(({ notice }) => notice)) return withoutEchoes(answer, [text]);
    if (!mayHaveOrdered(answer, loop, ledger.outcomes)) return answer;
    const rest =
      isBare && (loop.expects === 'write' || hasCue('command', text))
        ? withoutEchoes(answer, [text])
        : answer;
    return `${t(turn.language, 'agent:nothing_changed')}\n\n${rest}`.trim();
  }
  const isConfirmation = !isInquiry && !hasCue('writing', text) && answer.length <= CONFIRMATION_CHARS;
  if (isConfirmation && !writes.every(wentWell) && !readSince(writes, ledger.outcomes)) return '';
  const names = writes.flatMap(({ receipts = [] }) => receipts.map(({ name }) => name));
  // Beside a question, "It is on." may be the answer.
  const isAboutWrite = (sentence: string): boolean =>
    !isInquiry || names.some((name) => sentence.toLowerCase().includes(name.toLowerCase()));
  return withoutEchoes(answer, isBare ? [text, ...names] : names, isAboutWrite);
}

/** It names a tool, or answers an order with JSON. */
export function actsOutCall(answer: string, loop: Loop): boolean {
  const printsJson =
    loop.expects === 'write' && !hasCue('about_tools', loop.request.text) && /\{\s*"\w+"\s*:/.test(answer);
  return printsJson || toolNamedIn(answer, loop) !== undefined;
}

export function isQuestion(answer: string): boolean {
  return /[?？]\s*$/.test(answer);
}

/** A write that the person will be told of. A call that was merely malformed never happened. */
export function isToldWrite({ effect, failure }: ActionOutcome): boolean {
  return effect === 'write' && failure?.kind !== 'bad_input';
}

/** Whether the model read anything beside or after its first write, which it may now be reporting. */
function readSince([first]: ActionOutcome[], outcomes: ActionOutcome[]): boolean {
  const since = outcomes.slice(outcomes.indexOf(first as ActionOutcome));
  return since.some((outcome) => outcome.effect === 'read' && succeeded(outcome));
}

export function mayHaveOrdered(answer: string, loop: Loop, outcomes: ActionOutcome[]): boolean {
  const { text } = loop.request;
  if (outcomes.some(({ notice, asked }) => notice || asked)) return false;
  if (loop.expects === 'write' || outcomes.some(({ effect }) => effect === 'write')) return true;
  if (hasCue('writing', text) || asksForNoAction(text)) return false;
  if (loop.corrected.some((cause) => cause === 'wrong' || cause === 'doubtful')) return true;
  if (loop.expects === 'maybe_write') return true;
  if (hasCue('inquiry', text)) return claimsBesideQuestion(answer, loop);
  if (answer.length > CONFIRMATION_CHARS) return false;
  return hasCue('command', text) || mayBeForeignOrder(text) || claimsUnasked(answer, loop);
}

function mayBeForeignOrder(text: string): boolean {
  return FOREIGN.test(text) && !/[?？]/.test(text) && wordsOf(text).length <= MAX_ORDER_WORDS;
}

/** "Is anyone in the study? If not, turn the fan off." A true answer to the question must not carry a false claim. */
function claimsBesideQuestion(answer: string, { request: { text } }: Loop): boolean {
  return (
    hasCue('claim', answer) && hasCue('inquiry', text) && hasCue('command', text) && !hasCue('writing', text)
  );
}

/** "I'm freezing" names no device and gives no order, and the model may still say that it acted. */
function claimsUnasked(answer: string, { request: { text } }: Loop): boolean {
  return (
    hasCue('claim', answer) && !hasCue('inquiry', text) && !hasCue('writing', text) && !asksForNoAction(text)
  );
}

/** Drops each statement that has no word beyond `known` and the words of a receipt. */
function withoutEchoes(
  answer: string,
  known: string[],
  mayGo = (_sentence: string): boolean => true,
): string {
  const given = new Set(known.flatMap(termsOf));
  const isEcho = (sentence: string): boolean => {
    const terms = termsOf(sentence);
    const isStatement = terms.length > 0 && !/[?？]/.test(sentence);
    return isStatement && mayGo(sentence) && terms.every((term) => given.has(term) || ECHO.has(term));
  };
  // Only from the start: further on, "Turn it off." is a step in somebody's instructions.
  const sentences = answer.split(/(?<=[.!?] +|[。！？\n])(?![ \n])/);
  const first = sentences.findIndex((sentence) => !isEcho(sentence));
  return first < 0 ? '' : sentences.slice(first).join('').trim();
}

function termsOf(text: string): string[] {
  return text.toLowerCase().match(/\p{sc=Han}|(?:(?!\p{sc=Han})[\p{L}\p{N}])+/gu) ?? [];
}
