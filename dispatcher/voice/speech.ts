import { wordSpace } from '../../core/language.ts';
import { plainText } from '../../core/markdown.ts';
import type { Reply } from '../../core/reply.ts';
import { label } from '../../core/translate.ts';

/** About half a minute of English. */
const MAX_CHARS = 450;
const UNSPEAKABLE = /\(?https?:\/\/\S+|\[\d+\]|[\p{Extended_Pictographic}•→✓✗]|\u{fe0f}|\u{200d}|^---$/gmu;
const ENDS_A_PHRASE = /[.!?:;,…。！？：；，][”"’)）]?$/;

function sentencesOf(markdown: string, language: string): string[] {
  const lines = plainText(markdown)
    .slice(0, 2 * MAX_CHARS)
    .replace(UNSPEAKABLE, '')
    .replaceAll(' | ', ', ')
    .split('\n');
  const segmenter = new Intl.Segmenter(language, { granularity: 'sentence' });
  return lines
    .map((line) => line.replace(/\s+/g, ' ').trim())
    .filter(Boolean)
    .map((line) => (ENDS_A_PHRASE.test(line) ? line : label(language, 'voice:sentence', { line })))
    .flatMap((line) => [...segmenter.segment(line)].map(({ segment }) => segment.trim()));
}

/** A reply as it is said aloud: no markup, pictures or links, not too long, and with a question's choices. */
export function speechOf({ text, buttons = [], status }: Reply, language: string): string {
  const sentences = sentencesOf(text, language);
  let room = MAX_CHARS;
  const said = sentences.filter((sentence, at) => {
    room -= sentence.length;
    return at === 0 || room >= 0;
  });
  if (said.length < sentences.length) said.push(label(language, 'voice:cut'));
  const choices = buttons.flat().map((button) => button.label.replace(UNSPEAKABLE, '').trim());
  if (status === 'waiting_clarification' && choices.length > 1) {
    const list = new Intl.ListFormat(language, { type: 'disjunction' }).format(choices);
    said.push(label(language, 'voice:choices', { list }));
  }
  return said.join(wordSpace(language));
}

/** Whether the satellite should listen again without its wake word. */
export function expectsAnswer({ status, text }: Reply): boolean {
  return status === 'waiting_clarification' || (status !== 'waiting_approval' && /[?？]$/.test(text.trim()));
}
