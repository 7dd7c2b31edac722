import type { Reply } from '../../core/reply.ts';
import { label, t } from '../../core/translate.ts';
import { type ButtonInput, type MessageInput, outsideWords } from '../../core/turn.ts';
import { type Utterance, utteranceOf } from '../../language/utterance.ts';
import { runBest } from '../candidates.ts';
import type { Feature, Handler, Handoff } from '../feature.ts';
import { updateFor } from '../handled.ts';
import { keepOutsideWords } from '../outside-words.ts';
import { answerByButton, answerInWords, approvalClosed } from '../questions/answers.ts';
import { APPROVAL_CLOSED } from '../questions/approvals.ts';
import { buttonTyped, handlerOf } from '../questions/typed-buttons.ts';
import { scopeOf } from '../scope.ts';
import type { Update } from '../state.ts';
import type { Work } from '../work.ts';

/** Longer than any Telegram message, and far longer than any request to a home. */
const MAX_MESSAGE_CHARS = 16_000;

/** Offers the input to the model-free features, the resolver among them. What none takes goes to the model. */
export async function firstLook(work: Work): Promise<Update> {
  const { input, language } = work.turn;
  const unknown = (key: string): Update => ({ reply: { text: t(language, key) } });
  switch (input.kind) {
    case 'message':
      return readMessage(work, input);
    case 'command':
      work.ledger.checkpoint.pending = undefined;
      return (
        (await dispatch(work, input, input.name, (f) => f.commands)) ??
        (input.forAnyBot ? {} : unknown('agent:unknown_command'))
      );
    case 'button':
      if (handlerOf(input) === 'q') return answerByButton(work, input.data);
      return (await tap(work, input)) ?? unknown('agent:old_button');
    case 'event':
      if (input.name === APPROVAL_CLOSED) return approvalClosed(work, input.payload);
      return (await dispatch(work, input, input.name, (f) => f.events)) ?? {};
  }
}

function tap(work: Work, input: ButtonInput): Promise<Update | undefined> {
  return dispatch(work, input, handlerOf(input), (f) => f.buttons);
}

async function dispatch<I>(
  work: Work,
  input: I,
  name: string,
  handlersOf: (feature: Feature) => Record<string, Handler<I>> | undefined,
): Promise<Update | undefined> {
  // Own keys only: "/constructor" is a name that anyone can type.
  const feature = work.deps.features.find((candidate) => Object.hasOwn(handlersOf(candidate) ?? {}, name));
  if (!feature) return undefined;
  work.ledger.route = feature.name;
  const handled = await handlersOf(feature)?.[name]?.(input, scopeOf(work, feature.name));
  return handled && updateFor(work, handled);
}

async function readMessage(work: Work, original: MessageInput): Promise<Update> {
  const { ledger, turn } = work;
  const refusal = refusalOf(work, original);
  if (refusal) return { reply: { text: t(turn.language, ...refusal), status: 'failed' } };
  const input = await prepared(work, original);
  if (!('kind' in input)) return { reply: input };
  const outside = outsideWords(input);
  if (outside) keepOutsideWords(scopeOf(work, ledger.route), outside, input.forwarded?.from);
  if (input.forwarded) return readForward(work, input);
  ledger.asked = input.text;

  const answered = await answerInWords(work, input.text);
  if (answered) return answered;

  const isPlain = !input.attachments?.length && (input.mode ?? 'agent') === 'agent';
  const button = isPlain ? buttonTyped(work, input.text) : undefined;
  const tapped = button && (await tap(work, { kind: 'button', ...button }));
  if (tapped) return tapped;
  return updateFor(work, await (isPlain ? runBest(work, utteranceIn(input)) : receive(work, input)));
}

function utteranceIn({ text, quote, quotedTurn }: MessageInput): Utterance {
  return utteranceOf(text, quote === undefined ? undefined : { text: quote, own: quotedTurn?.own ?? false });
}

async function receive(work: Work, input: MessageInput): Promise<Reply | Handoff> {
  for (const feature of work.deps.features) {
    work.ledger.route = feature.name;
    const handled = await feature.receive?.(input, scopeOf(work, feature.name));
    if (handled) return handled;
  }
  work.ledger.route = 'none';
  return { handoff: true };
}

async function readForward(work: Work, input: MessageInput): Promise<Update> {
  const { deps, ledger, turn } = work;
  ledger.checkpoint.pending = undefined;
  ledger.asked = label(turn.language, 'agent:a_forward');
  for (const feature of deps.features) {
    ledger.route = feature.name;
    const handled = await feature.forward?.(input, scopeOf(work, feature.name));
    if (handled) return updateFor(work, handled);
  }
  ledger.route = 'forward';
  return updateFor(work, { handoff: true, fallback: { text: t(turn.language, 'agent:forwarded') } });
}

function refusalOf(
  { deps }: Work,
  input: MessageInput,
): [string, Record<string, string | number>] | undefined {
  if (input.text.length > MAX_MESSAGE_CHARS) return ['agent:too_long', { limit: MAX_MESSAGE_CHARS }];
  if (!input.text.trim() && !input.attachments?.length && !input.forwarded) return ['agent:empty', {}];
  const names = deps.model?.names;
  if (input.model && names && !names.includes(input.model))
    return ['agent:unknown_model', { names: names.join(', ') }];
  return undefined;
}

async function prepared(work: Work, original: MessageInput): Promise<MessageInput | Reply> {
  let input = original;
  for (const feature of work.deps.features) {
    const result = await feature.prepare?.(input, scopeOf(work, feature.name));
    if (!result) continue;
    work.ledger.route = feature.name;
    if (!('input' in result)) return result;
    input = result.input;
    if (result.say) work.ledger.opening.push(result.say);
    work.adoptLanguageOf(input.text);
  }
  return input;
}
