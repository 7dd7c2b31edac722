import { z } from 'zod';
import { languages, readLanguageFile } from '../../core/language.ts';

const searchFile = z.object({
  common: z.string(),
  forms: z.array(z.string()),
  pageReference: z.string(),
});

/** All languages apply at once: a family mixes them, even within a sentence. */
export const vocabularies = languages.map((language) =>
  readLanguageFile(language, 'search.yaml', searchFile),
);
