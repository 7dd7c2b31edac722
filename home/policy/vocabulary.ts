import { z } from 'zod';
import { languageCalled, languages, readLanguageFile } from '../../core/language.ts';
import { label, t } from '../../core/translate.ts';

const table = z.record(z.string(), z.array(z.string()));
const tables = {
  effects: table,
  roles: table,
  actions: table,
  classes: table,
  keywords: table,
};
const patterns = { article: z.string() };
const schema = z.object({ ...tables, ...patterns, languageNames: z.array(z.string()) });
const files = languages.map((code) => ({ code, ...readLanguageFile(code, 'household.yaml', schema) }));

/** Something an admin asked for that cannot be done. Worded under `household:problem`. */
export class HouseholdError extends Error {
  constructor(
    readonly problem: string,
    private readonly values: Record<string, string | number> = {},
  ) {
    super(label('en', `household:problem.${problem}`, values));
  }

  /** As Markdown. */
  reply(language: string): string {
    return t(language, `household:problem.${this.problem}`, this.values);
  }
}

/** Text as it is compared: case, width and spacing aside. */
export function fold(text: string): string {
  return text.normalize('NFKC').toLowerCase().replace(/[’‘]/g, "'").replace(/\s+/g, ' ').trim();
}

/** What a word stands for in one of the tables, in any language. */
export function meaningOf(kind: keyof typeof tables, text: string): string | undefined {
  const word = fold(text);
  return files.flatMap((file) => Object.entries(file[kind])).find(([, words]) => words.includes(word))?.[0];
}

export function wordsFor(keyword: string): string[] {
  return files.flatMap(({ keywords }) => keywords[keyword] ?? []);
}

export function isKeyword(keyword: string, text: string): boolean {
  return wordsFor(keyword).includes(fold(text));
}

export function patternOf(name: keyof typeof patterns): RegExp {
  return new RegExp(files.map((file) => `(?:${file[name]})`).join('|'), 'gu');
}

export function languageNamed(text: string): string {
  const code =
    files.find(({ languageNames }) => languageNames.includes(fold(text)))?.code ?? languageCalled(fold(text));
  if (!code) throw new HouseholdError('language', { text });
  return code;
}
