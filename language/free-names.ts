import { z } from 'zod';
import { languages, readLanguageFile } from '../core/language.ts';
import { findTimes } from './time/find.ts';
import { namesDay } from './time/time-words.ts';
import { fold } from './words.ts';

const namesFile = z.strictObject({ ends: z.array(z.string()) });
const ends = languages.flatMap((language) => readLanguageFile(language, 'free-names.yaml', namesFile).ends);
const END = new RegExp(ends.join('|'), 'iu');
const QUOTED = /^["“「](.+?)["”」](.*)$/su;

/** Without the stops and spaces at its ends. */
export function trimmed(text: string): string {
  return text.replace(/^[\s,.;:!。、–—-]+|[\s,.;:!。、–—-]+$/gu, '').replace(/\s+/g, ' ');
}

/**
 * The name that a text opens with, such as a doctor's, and what follows it. A name is a short noun phrase, so
 * it ends where another clause or a day begins. Quotation marks settle it.
 */
export function nameOpening(text: string): { name: string; rest: string } {
  const [, quoted, after = ''] = QUOTED.exec(text) ?? [];
  if (quoted) return { name: quoted, rest: trimmed(after) };
  const day = findTimes(text).find(({ from, time }) => from > 0 && namesDay(time));
  const end = Math.min(END.exec(fold(text))?.index ?? text.length, day?.from ?? text.length);
  return { name: text.slice(0, end).trim(), rest: trimmed(text.slice(end)) };
}
