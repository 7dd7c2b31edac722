import { stem } from 'porter2';

/** Scripts that are written without spaces. */
const UNSPACED = '\\p{Script=Han}\\p{Script=Hiragana}\\p{Script=Katakana}';
const SPACED = `(?:(?![${UNSPACED}])[\\p{L}\\p{N}\\p{M}])+`;
const RUN = new RegExp(`([${UNSPACED}]+)|${SPACED}`, 'gu');
const LATIN_ACCENT = /(?<=[a-z])\p{M}+/gu;
const POSSESSIVE = /(?<=\p{L})['’]s(?![a-z])/gu;

/** Lower case, with full-width forms narrowed and without the accents that people leave out when typing. */
export function fold(text: string): string {
  return text.normalize('NFKD').toLowerCase().replace(LATIN_ACCENT, '').normalize('NFC');
}

/**
 * Search terms, in order and with repeats. English words are stemmed, and ids split at `.` and `_`.
 * Chinese gives each character and each pair of neighbours: dictionaries cut words such as 主卧 in two.
 */
export function tokenize(text: string): string[] {
  const tokens: string[] = [];
  for (const [run, unspaced] of fold(text).replace(POSSESSIVE, '').matchAll(RUN)) {
    if (!unspaced) tokens.push(stem(run));
    else {
      [...unspaced].forEach((character, at, all) => {
        tokens.push(character);
        if (at + 1 < all.length) tokens.push(character + all[at + 1]);
      });
    }
  }
  return tokens;
}

/** What a model would count, erring high: about four letters to a token, but one for each Chinese character. */
export function estimateTokens(text: string): number {
  let tokens = 0;
  for (let at = 0; at < text.length; at++) tokens += costOf(text.charCodeAt(at));
  return Math.ceil(tokens);
}

function costOf(code: number): number {
  if (code >= 0x800) return 1;
  const isLetterOrSpace = code === 0x20 || ((code | 0x20) >= 0x61 && (code | 0x20) <= 0x7a);
  return isLetterOrSpace ? 0.25 : 0.5;
}
