import { z } from 'zod';
import { languages, readLanguageFile } from '../core/language.ts';
import { type Word, wordsOf } from './words.ts';

const numerals = z.record(z.string(), z.number());
const numbersFile = z.strictObject({ values: numerals, multipliers: numerals, point: z.string() });
const files = languages.map((language) => readLanguageFile(language, 'numbers.yaml', numbersFile));

const table = (part: 'values' | 'multipliers'): Map<string, number> =>
  new Map(files.flatMap((numbers) => Object.entries(numbers[part])));
const VALUES = table('values');
const MULTIPLIERS = table('multipliers');
const POINTS = new Set(files.map((numbers) => numbers.point));

export function isNumeral(word: string): boolean {
  return VALUES.has(word) || MULTIPLIERS.has(word) || /^-?\d/.test(word);
}

/** The longest number that starts at `start`, in digits or in words: "21.5", "twenty one", 二十一点五. */
export function numberAt(words: Word[], start: number): { value: number; end: number } | undefined {
  const text = (at: number): string => words[at]?.text ?? '';
  if (/^-?\d/.test(text(start))) return { value: Number(text(start)), end: start + 1 };
  let total = 0;
  let pending = 0;
  let scale = Infinity;
  let end = start;
  for (; ; end++) {
    const value = VALUES.get(text(end));
    const multiplier = MULTIPLIERS.get(text(end));
    if (value !== undefined && (pending === 0 || (pending >= 20 && pending % 10 === 0 && value < 10))) {
      pending += value;
    } else if (multiplier !== undefined && multiplier < scale) {
      total += (pending || 1) * multiplier;
      pending = 0;
      scale = multiplier;
    } else break;
  }
  if (end === start) return undefined;
  const tenths = POINTS.has(text(end)) ? VALUES.get(text(end + 1)) : undefined;
  // Spoken Chinese drops the last multiplier: 一百二 is 120, and 102 is 一百零二.
  const isClipped = words[end - 1]?.unspaced && end - start > 2 && MULTIPLIERS.has(text(end - 2));
  const whole = total + pending * (isClipped ? scale / 10 : 1);
  return tenths !== undefined && tenths < 10
    ? { value: whole + tenths / 10, end: end + 2 }
    : { value: whole, end };
}

/** The number that a whole text is. */
export function numberIn(text: string | undefined): number | undefined {
  const words = wordsOf(text ?? '').filter((word) => word.text !== '-');
  const found = numberAt(words, 0);
  return found?.end === words.length ? found.value : undefined;
}
