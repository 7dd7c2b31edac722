import { existsSync, readdirSync } from 'node:fs';
import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import { packageFile } from './package-file.ts';
import { readPackageYaml } from './yaml-file.ts';

export const DEFAULT_LANGUAGE = 'en';
/** Outweighs a name of four characters in another script. */
const SENTENCE_WEIGHT = 6;
/** Fewer words than this say too little to change anybody's language. */
const FEWEST_WORDS = 3;
/** Home Assistant has sentences of their own for these. Any other region or script is dropped from a tag. */
const VARIANTS: Record<string, string> = {
  'de-ch': 'de-CH',
  'pt-br': 'pt-BR',
  'sr-latn': 'sr-Latn',
  'zh-hk': 'zh-HK',
  'zh-tw': 'zh-TW',
  'zh-hant': 'zh-TW',
};

const wordSet = z.string().transform((words) => new Set(words.split(' ')));

const languageFile = z.object({
  /** Matches one sign of the language in a message. */
  sign: z.string(),
  /** What one sign counts for, so that "打开 Living Room Lamp" is Chinese. */
  weight: z.number(),
  /** Words that build a sentence and seldom a name, so that "turn on 小太阳" is English. */
  sentence_words: z.string().optional(),
  /** Languages in whose messages these signs show nothing. */
  signs_shared_with: z.array(z.string()).default([]),
  /** Where many languages share the script: everyday words that are this one's alone, and those that are not. */
  everyday_words: z.object({ own: wordSet, shared: wordSet }).optional(),
  /** Stands between words. */
  space: z.string(),
});

/** The languages that Hearth has messages in: each folder in `locales/`. */
export const messageLanguages: string[] = readdirSync(packageFile('locales')).sort();

/** The languages that Hearth reads by itself. Their folders hold `language.yaml` and every grammar file. */
export const languages: string[] = messageLanguages.filter((code) =>
  existsSync(packageFile('locales', code, 'language.yaml')),
);

export function readLanguageFile<T>(language: string, file: string, schema: z.ZodType<T>): T {
  return readPackageYaml(`locales/${language}/${file}`, schema);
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

/** Which of `languages` the script suggests. Undefined when the text shows none, as with "80" or "OK". */
export function detectLanguage(text: string): string | undefined {
  const head = text.slice(0, 500);
  const scores = known.map(({ code, sign, weight, builds }) => ({
    code,
    score: (head.match(sign)?.length ?? 0) * weight + (builds?.test(head) ? SENTENCE_WEIGHT : 0),
  }));
  const best = scores.reduce((a, b) => (b.score > a.score ? b : a));
  return best.score > 0 ? best.code : undefined;
}

/** The language to answer in: the writer's `usual` one, unless the text is clearly in one of `languages`. */
export function languageOfText(text: string, usual: string): string {
  const detected = detectLanguage(text);
  const shown = known.find(({ code }) => code === detected);
  if (!shown || shown.signs_shared_with.includes(usual)) return usual;
  if (!shown.everyday_words) return shown.code;
  const words =
    text
      .slice(0, 500)
      .toLowerCase()
      .match(/\p{L}+/gu) ?? [];
  const among = (list: Set<string>): number => new Set(words.filter((word) => list.has(word))).size;
  const own = among(shown.everyday_words.own);
  const everyday = own + among(shown.everyday_words.shared);
  // Had it been in another of `languages`, the script would have shown that. So it only must be more than a name.
  const isClear = languages.includes(usual)
    ? shown.builds?.test(text) || words.length + Math.min(everyday, 1) > FEWEST_WORDS
    : words.length >= FEWEST_WORDS && own > 0 && everyday >= Math.max(2, Math.min(words.length / 3, 5));
  return isClear ? shown.code : usual;
}

const namers = new LRUCache<string, Intl.DisplayNames>({
  max: 10,
  memoMethod: (reader) =>
    new Intl.DisplayNames([reader, DEFAULT_LANGUAGE], { type: 'language', fallback: 'none' }),
});

function nameIn(reader: string, language: string): string | undefined {
  return namers.memo(reader).of(language);
}

/** Every turn asks for a few of these, and ICU is slow to answer. */
const englishNames = new LRUCache<string, string>({
  max: 100,
  memoMethod: (language) => nameIn(DEFAULT_LANGUAGE, language) ?? '',
});

/** The language of a tag such as `zh-hans` or `en_GB`, whether or not Hearth has messages in it. */
export function languageOfTag(tag: string | null | undefined): string | undefined {
  const code = /^[a-z]{2}(?=[-_]|$)/.exec(tag?.toLowerCase() ?? '')?.[0];
  return code && englishNames.memo(code) ? code : undefined;
}

/** As `languageOfTag`, but `pt-br` stays Brazilian. A person's language is stored like this. */
export function dialectOfTag(tag: string | null | undefined): string | undefined {
  const code = languageOfTag(tag);
  return code && (VARIANTS[String(tag).toLowerCase().replace('_', '-')] ?? code);
}

/** Reads a tag, or a language's name in English, in itself or in one of `messageLanguages`. */
export function languageCalled(text: string): string | undefined {
  const letters = [...'abcdefghijklmnopqrstuvwxyz'];
  const isCalled = (code: string): boolean =>
    [code, ...messageLanguages].some((reader) => nameIn(reader, code)?.toLowerCase() === text.toLowerCase());
  return (
    dialectOfTag(text) ??
    letters
      .flatMap((first) => letters.map((second) => first + second))
      .filter((code) => languageOfTag(code) && Intl.getCanonicalLocales(code)[0] === code)
      .find(isCalled)
  );
}

/** In English, for the model. */
export function languageName(language: string): string {
  return englishNames.memo(language) || language;
}

/** As its speakers call it: "Deutsch", "中文". */
export function ownName(language: string): string {
  return nameIn(language, language) ?? language;
}

/** The language that a speaker of this one gets messages in. */
export function messageLanguageOf(language: string): string {
  const code = languageOfTag(language);
  return messageLanguages.find((each) => each === code) ?? DEFAULT_LANGUAGE;
}

export function wordSpace(language: string): string {
  const written = language.split('-')[0];
  return known.find(({ code }) => code === written)?.space ?? ' ';
}
