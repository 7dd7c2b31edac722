import { z } from 'zod';
import { languages, readLanguageFile } from '../../core/language.ts';

const searchFile = z.object({
  common: z.string(),
  forms: z.array(z.string()),
  pageReference: z.string(),
  dates: z.array(z.string()),
  months: z.array(z.string()).length(12),
  spans: z.record(z.string(), z.tuple([z.enum(['day', 'week', 'month']), z.number()])),
});

/** All languages apply at once: a family mixes them, even within a sentence. */
export const vocabularies = languages.map((language) =>
  readLanguageFile(language, 'search.yaml', searchFile),
);
