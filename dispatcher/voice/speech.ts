import { wordSpace } from '../../core/language.ts';
import { plainText } from '../../core/markdown.ts';
import { answerButton } from '../../core/question.ts';
import type { Reply } from '../../core/reply.ts';
import { label, listOf } from '../../core/translate.ts';

/** About twenty seconds of English. */
const MAX_CHARS = 300;
/** Enough for a shopping list, or for a few devices with their states. */
const MAX_LIST_CHARS = 120;
const MAX_CHOICES = 7;
const UNSPEAKABLE = /\(?https?:\/\/\S+|\[\d+\]|[\p{Extended_Pictographic}•→✓✗]|\u{fe0f}|\u{200d}|^---$/gmu;
const ENDS_A_PHRASE = /[.!?:;,…。！？：；，][”"’)）]?$/;
const ASKS = /[?？]$/;
const LIST = /(?:^(?:•|\d+\.) .*\n?)+/gm;
const COMMAND = /(?<![\p{sc=Latin}\d/°%²³])\/[a-z]{2,}/u;
/** The segmenter takes a small letter after a full stop for the same sentence. */
const BEFORE_COMMAND = /(?<=[.!?]) (?=\/[a-z])/g;

function shortened(list: string, language: string): string {
  const items = list.trim().split('\n');
  const said = within(MAX_LIST_CHARS, items);
  const count = items.length - said.length;
  return count > 1 ? `${said.join('\n')}\n${label(language, 'voice:more', { count })}\n` : list;
}

/** The first part, and as many more as fit. */
function within(chars: number, parts: string[]): string[] {
  let room = chars;
  return parts.filter((part, at) => {
    room -= part.length;
    return at === 0 || room >= 0;
  });
}

function sentencesOf(markdown: string, language: string): string[] {
  const lines = plainText(markdown)
    .replace(LIST, (list) => shortened(list, language))
    .replace(UNSPEAKABLE, '')
    .replaceAll(' | ', ', ')
    .replace(BEFORE_COMMAND, '\n')
    .split('\n');
  const segmenter = new Intl.Segmenter(language, { granularity: 'sentence' });
  return lines
    .map((line) => line.replace(/\s+/g, ' ').trim())
    .filter(Boolean)
    .map((line) => (ENDS_A_PHRASE.test(line) ? line : label(language, 'voice:sentence', { line })))
    .flatMap((line) => [...segmenter.segment(line)].map(({ segment }) => segment.trim()));
}

function choicesOf({ buttons = [], questionId }: Reply): string[] {
  const own = buttons
    .flat()
    .filter(({ data }) => questionId && data.startsWith(answerButton(questionId, '')));
  return own.map((button) => button.label.replace(UNSPEAKABLE, '').trim());
}

/** A question's choices, unless it names them itself, takes a yes, or has too many. */
function choicesToSay(reply: Reply, language: string): string[] {
  const choices = choicesOf(reply);
  const question = plainText(reply.text).toLowerCase();
  const named = choices.filter((choice) => question.includes(choice.toLowerCase().replace(/[,，].*/, '')));
  const isPlain = named.length >= choices.length / 2 || choices.includes(label(language, 'agent:guess.yes'));
  if (reply.status !== 'waiting_clarification' || isPlain) return [];
  if (choices.length < 2 || choices.length > MAX_CHOICES) return [];
  return [label(language, 'voice:choices', { list: listOf(language, choices, 'disjunction') })];
}

/** A reply as it is said aloud: short, with no markup, pictures, links or chat commands. */
export function speechOf(reply: Reply, language: string): string {
  const written = sentencesOf(reply.text, language);
  const sentences = written.filter((sentence) => !COMMAND.test(sentence));
  if (sentences.length === 0)
    return label(language, written.length > 0 ? 'voice:only_in_chat' : 'agent:nothing_to_say');
  const said = within(MAX_CHARS, sentences);
  const unsaid = sentences.slice(said.length);
  // However long the rest, the listener must hear the question that they are to answer.
  const question = unsaid.slice(-1).filter((last) => ASKS.test(last));
  if (unsaid.length > question.length) said.push(label(language, 'voice:cut'));
  return [...said, ...question, ...choicesToSay(reply, language)].join(wordSpace(language));
}

/** Whether the satellite should listen again without its wake word. An approval has buttons only if it is the speaker's. */
export function expectsAnswer(reply: Reply): boolean {
  if (reply.status === 'waiting_approval') return choicesOf(reply).length > 0;
  return reply.status === 'waiting_clarification' || ASKS.test(reply.text.trim());
}
