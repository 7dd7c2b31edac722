import { readdirSync } from 'node:fs';
import { z } from 'zod';
import { packageFile } from './package-file.ts';
import { readYamlFile } from './yaml-file.ts';

export const DEFAULT_LANGUAGE = 'en';
/** Outweighs a name of four characters in another script. */
const SENTENCE_WEIGHT = 6;

const languageFile = z.object({
  /** In English, for the model. */
  name: z.string(),
  /** Matches one sign of the language in a message. */
  sign: z.string(),
  /** What one sign counts for, so that "打开 Living Room Lamp" is Chinese. */
  weight: z.number(),
  /** Words that build a sentence and seldom a name, so that "turn on 小太阳" is English. */
  sentence_words: z.string().optional(),
  /** Stands between words. */
  space: z.string(),
});

/** Each folder in `locales/` is a language. */
export const languages: string[] = readdirSync(packageFile('locales')).sort();

export function readLanguageFile<T>(language: string, file: string, schema: z.ZodType<T>): T {
  return readYamlFile(packageFile('locales', language, file), schema);
}

const known = languages.map((code) => {
  const file = readLanguageFile(code, 'language.yaml', languageFile);
  return {
    ...file,
    code,
    sign: new RegExp(file.sign, 'giu'),
    builds: file.sentence_words ? new RegExp(file.sentence_words, 'iu') : undefined,
  };
});

/** Undefined when the text shows no language, as with "80" or "OK". */
export function detectLanguage(text: string): string | undefined {
  const head = text.slice(0, 500);
  const scores = known.map(({ code, sign, weight, builds }) => ({
    code,
    score: (head.match(sign)?.length ?? 0) * weight + (builds?.test(head) ? SENTENCE_WEIGHT : 0),
  }));
  const best = scores.reduce((a, b) => (b.score > a.score ? b : a));
  return best.score > 0 ? best.code : undefined;
}

/** Reads a tag such as `zh-hans` or `en_GB`. */
export function languageOfTag(tag: string | null | undefined): string | undefined {
  const code = tag?.toLowerCase().split(/[-_]/)[0];
  return languages.find((language) => language === code);
}

export function languageName(language: string): string {
  return known.find(({ code }) => code === language)?.name ?? language;
}

export function wordSpace(language: string): string {
  return known.find(({ code }) => code === language)?.space ?? ' ';
}
