import { z } from 'zod';
import { languages, readLanguageFile } from '../core/language.ts';

/** A word, number or sign, in the form that phrases are compared in. */
export interface Word {
  /** Lower case, singular and simplified. */
  text: string;
  plural: boolean;
  /** It ended in 's, which may have been "is". */
  possessive?: boolean;
  /** It belongs to a script written without spaces, where one word is one character. */
  unspaced: boolean;
  /** Where it stands in the text, once that is evened out. */
  from: number;
  to: number;
}

const writingFile = z.strictObject({
  plurals: z.array(z.tuple([z.string(), z.string()])).default([]),
  possessive: z.string().optional(),
  unspaced: z.string().optional(),
  variants: z.string().default(''),
});

const writings = languages.map((language) =>
  readLanguageFile(language, 'resolver/writing.yaml', writingFile),
);
const plurals = writings.flatMap((each) =>
  each.plurals.map(([ending, singular]) => ({ ending: new RegExp(ending, 'u'), singular })),
);
const possessives = writings.flatMap((each) => (each.possessive ? [new RegExp(each.possessive, 'u')] : []));
const variants = new Map(
  writings.flatMap((each) =>
    (each.variants.match(/\S+/g) ?? []).map((pair) => [...pair] as [string, string]),
  ),
);

const UNSPACED = `[${writings.map((each) => each.unspaced ?? '').join('')}]`;
const LETTER = `(?:(?!${UNSPACED})[\\p{L}\\p{M}])`;
const NUMBER = '(?:(?<![\\p{L}\\p{N}])-)?\\d+(?:\\.\\d+)?';
// Any other sign is a word too, so that an emoji or a quotation mark cannot be overlooked.
const SIGN = '[^\\s_\\-\\p{Cf}\\p{M}]';
const LINE_BREAK = '(?<=\\S)[^\\S\\n]*\\n\\s*(?=\\S)';
const WORD = new RegExp(`(${UNSPACED})|(${LINE_BREAK})|${NUMBER}|${LETTER}+(?:'${LETTER}*)?|${SIGN}`, 'gu');

/** Evens out width, apostrophes and the signs that phones type for a degree. */
export function even(text: string): string {
  return text
    .replace(/(?<=\d ?)[º˚ᵒ⁰](?!\d)|[º˚](?=[cf]\b)/gi, '°')
    .normalize('NFKC')
    .replace(/[’‘ʼ]/g, "'");
}

/** Evens out character variants too. Case is kept. */
export function fold(text: string): string {
  return even(text).replace(/\P{ASCII}/gu, (character) => variants.get(character) ?? character);
}

export function wordsOf(text: string): Word[] {
  return Array.from(fold(text).matchAll(WORD), ({ 0: found, 1: unspaced, 2: lineBreak, index: from }) => {
    const [written, to] = [lineBreak ? ';' : found.toLowerCase(), from + found.length];
    if (unspaced || written.length === 1)
      return { text: written, plural: false, unspaced: !!unspaced, from, to };
    const owner = possessives.reduce((word, ending) => word.replace(ending, ''), written);
    const bare = owner.replace("'", '');
    const rule = plurals.find(({ ending }) => ending.test(bare));
    const singular = rule ? bare.replace(rule.ending, rule.singular) : bare;
    return { text: singular, plural: !!rule, possessive: owner !== written, unspaced: false, from, to };
  });
}

/** Equal for two ways of writing one phrase. */
export function keyOf(phrase: string | Word[]): string {
  return (typeof phrase === 'string' ? wordsOf(phrase) : phrase).map((word) => word.text).join(' ');
}
