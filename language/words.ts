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
const WORD = new RegExp(`(${UNSPACED})|${NUMBER}|${LETTER}+(?:'${LETTER}*)?|[^\\s_\\-\\p{Cf}\\p{M}]`, 'gu');

/** Evens out width, apostrophes and character variants. Case is kept. */
export function fold(text: string): string {
  const even = text.normalize('NFKC').replace(/[’‘ʼ]/g, "'");
  return even.replace(/\P{ASCII}/gu, (character) => variants.get(character) ?? character);
}

export function wordsOf(text: string): Word[] {
  const lines = fold(text)
    .trim()
    .toLowerCase()
    .replace(/\s*\n\s*/g, ';');
  return Array.from(lines.matchAll(WORD), ([written, unspaced]) => {
    if (unspaced || written.length === 1) return { text: written, plural: false, unspaced: !!unspaced };
    const owner = possessives.reduce((word, ending) => word.replace(ending, ''), written);
    const bare = owner.replace("'", '');
    const rule = plurals.find(({ ending }) => ending.test(bare));
    const singular = rule ? bare.replace(rule.ending, rule.singular) : bare;
    return { text: singular, plural: !!rule, possessive: owner !== written, unspaced: false };
  });
}

/** Equal for two ways of writing one phrase. */
export function keyOf(phrase: string | Word[]): string {
  return (typeof phrase === 'string' ? wordsOf(phrase) : phrase).map((word) => word.text).join(' ');
}
