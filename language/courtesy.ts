import { z } from 'zod';
import { languages, readLanguageFile, wordSpace } from '../core/language.ts';

const expressions = z.array(z.string()).transform((list) => list.join('|'));
const commonFile = z.strictObject({
  greetings: expressions,
  openers: expressions,
  requests: expressions,
  request_endings: z.string().optional(),
  closers: expressions,
  asides: expressions,
  quoting: z.string(),
  joiners: z.string(),
});

const GAP = '[\\s,.!。~]';
/** Manners are short, and looking no further keeps the work flat in the length of a message. */
const TAIL_CHARS = 80;

const files = languages.map((language) => {
  const file = readLanguageFile(language, 'common.yaml', commonFile);
  const [before, after] = wordSpace(language) ? ["(?<![\\p{L}\\p{N}'-])", "(?![a-z\\p{N}'-])"] : ['', ''];
  const opening = (source: string): RegExp => new RegExp(`^(?:${source})${after}${GAP}*`, 'iu');
  const unquoted = `(?<!${before}(?:${file.quoting}) ?)`;
  const closing = `${unquoted}${before}(?:${file.closers})|, ?(?:${file.asides})`;
  return {
    greeting: opening(file.greetings),
    opener: opening(file.openers),
    request: opening(file.requests),
    requestEnding: file.request_endings ? new RegExp(`(?:${file.request_endings})$`, 'u') : undefined,
    closer: new RegExp(`(?:${closing})[\\s.!?。~]*$`, 'iu'),
    joiner: `${before}(?:${file.joiners})${after}`,
  };
});

/** Matches a word that joins two clauses, in any language. */
export const JOINER: string = files.map(({ joiner }) => joiner).join('|');

/** Where a message lies between its manners. */
export interface Gist {
  start: number;
  end: number;
  /** It opened with "please" or the like. */
  isPolite: boolean;
  /** It opened with "can you" or the like. */
  isRequest: boolean;
}

/** `text` is folded. A message that is nothing but manners keeps the last of them: "ok thanks". */
export function gistOf(text: string): Gist {
  const gist = { start: 0, end: text.length, isPolite: false, isRequest: false };
  while (dropOpener(text, gist));
  do dropStops(text, gist);
  while (dropCloser(text, gist));
  return gist;
}

const hasWords = (text: string): boolean => /[\p{L}\p{N}]/u.test(text);

function dropOpener(text: string, gist: Gist): boolean {
  const rest = text.slice(gist.start);
  for (const { greeting, opener, request } of files) {
    const [asking, greets] = [request.exec(rest), greeting.exec(rest)];
    const [found] = asking ?? greets ?? opener.exec(rest) ?? [];
    if (!found || !hasWords(rest.slice(found.length))) continue;
    gist.start += found.length;
    gist.isPolite ||= !greets;
    gist.isRequest ||= asking !== null;
    return true;
  }
  return false;
}

function dropStops(text: string, gist: Gist): void {
  const stops = gist.isRequest ? /[\s,.!。~?]/ : /[\s,.!。~]/;
  while (gist.end > gist.start + 1 && stops.test(text.charAt(gist.end - 1))) gist.end--;
}

function dropCloser(text: string, gist: Gist): boolean {
  const from = Math.max(gist.start, gist.end - TAIL_CHARS);
  const tail = text.slice(from, gist.end);
  for (const { closer, requestEnding } of files) {
    const found = closer.exec(tail) ?? (gist.isRequest ? requestEnding?.exec(tail) : undefined);
    if (!found || !hasWords(text.slice(gist.start, from + found.index))) continue;
    gist.end = from + found.index;
    // "Kitchen light off, please?" asks for something, and not about it.
    gist.isRequest ||= found[0].includes('?');
    return true;
  }
  return false;
}
