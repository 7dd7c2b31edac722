import { z } from 'zod';
import { languages, readLanguageFile } from '../../core/language.ts';

const patterns = z.array(z.string().transform((source) => new RegExp(source, 'isu')));
const words = z.string().transform((list) => list.split(' '));

const memoryFile = z.object({
  remember: patterns,
  notFacts: patterns,
  audiences: patterns,
  forget: patterns,
  list: patterns,
  search: patterns,
  lookups: patterns,
  changes: patterns,
  contrasts: patterns,
  additions: patterns,
  negations: words,
  fillers: words,
  firstPerson: words,
  topics: z.record(z.string(), patterns),
  subjectFillers: words,
  asking: words,
});

/** How each language states facts and asks for them to be kept. */
export const factLanguages = languages.map((language) =>
  readLanguageFile(language, 'memory.yaml', memoryFile),
);
