import { z } from 'zod';
import { languages, readLanguageFile } from '../core/language.ts';
import { phraseList } from './ontology/phrases.ts';

const section = z.record(z.string(), phraseList).default({});
const vocabularyFile = z.strictObject({
  classes: section,
  hints: section,
  attributes: section,
  places: section,
  words: section,
  states: section,
  choices: section,
  roles: section,
  codes: section,
});

export type Vocabulary = z.infer<typeof vocabularyFile>;

/** What things and their states are called, by language. */
export const vocabularies: ReadonlyMap<string, Vocabulary> = new Map(
  languages.map((code) => [code, readLanguageFile(code, 'resolver/vocabulary.yaml', vocabularyFile)]),
);

/** The phrases of every language for some entries of one section. */
export function phrasesFor(name: keyof Vocabulary, ...ids: string[]): string[] {
  return [...vocabularies.values()].flatMap((vocabulary) => ids.flatMap((id) => vocabulary[name][id] ?? []));
}

/** The source of a regular expression that finds any of an entry's phrases. */
export function patternFor(name: keyof Vocabulary, id: string): string {
  return phrasesFor(name, id)
    .map((phrase) => (/^[a-z ]+$/.test(phrase) ? `\\b${phrase}\\b` : phrase))
    .join('|');
}
