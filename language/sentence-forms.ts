import { z } from 'zod';
import { languages, readLanguageFile } from '../core/language.ts';
import { type Groups, Patterns } from './patterns.ts';
import { fold } from './words.ts';

const MAX_CHARS = 300;

const formsFile = z.strictObject({
  /** `$name` in a pattern stands for one of these. */
  words: z.record(z.string(), z.string()).default({}),
  forms: z.record(z.string(), z.array(z.string())),
  /** Pairs of a pattern and what takes its place. */
  rewrites: z.array(z.tuple([z.string(), z.string()])).default([]),
});

/** A feature's sentences in every language, from `locales/<code>/<file>`. */
export class SentenceForms<Kind extends string> {
  private readonly files: (z.infer<typeof formsFile> & { patterns: Patterns })[];

  constructor(file: string) {
    this.files = languages.map((language) => {
      const read = readLanguageFile(language, file, formsFile);
      return { ...read, patterns: new Patterns(read.words) };
    });
  }

  /** The named groups of each form of that kind which matches the whole text, less its question mark. */
  matches(kind: Kind, text: string): Groups[] {
    if (text.length > MAX_CHARS) return [];
    const plain = fold(text).replace(/[\s?!.。]+$/, '');
    return this.files.flatMap(({ forms, patterns }) =>
      (forms[kind] ?? [])
        .map((form) => patterns.match([form], plain))
        .filter((groups) => groups !== undefined),
    );
  }

  fits(kind: Kind, text: string): boolean {
    return this.matches(kind, text).length > 0;
  }

  /** Whether the text is made of that kind's words alone, in any order. */
  covers(kind: Kind, text: string): boolean {
    if (text.length > MAX_CHARS) return false;
    return this.files.some(({ forms, patterns }) => {
      const words = forms[kind] ?? [];
      const rest = words.reduce((left, word) => left.replace(patterns.regex(word, 'g'), ' '), fold(text));
      return !/[\p{L}\p{N}]/u.test(rest);
    });
  }

  rewritten(text: string): string {
    return this.files.reduce(
      (all, { rewrites, patterns }) =>
        rewrites.reduce((rest, [from, to]) => rest.replace(patterns.regex(from), to), all),
      text,
    );
  }
}
