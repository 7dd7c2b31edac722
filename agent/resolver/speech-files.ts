import { z } from 'zod';
import { languages, readLanguageFile } from '../../core/language.ts';
import { Patterns } from '../../language/patterns.ts';

const rewordings = z.array(z.tuple([z.string(), z.string()]));
const speechFile = z.strictObject({
  words: z.record(z.string(), z.string()),
  rewordings,
  suggestions: rewordings,
  remarks: z.strictObject({
    before: z.string(),
    after: z.string(),
    bare: z.string(),
    reason: z.strictObject({ before: z.string(), after: z.string() }),
    forms: z.array(z.string()),
    idle: z.string(),
    wanting: z.string(),
    binding: z.string(),
    retracting: z.string(),
  }),
});

export type Speech = z.infer<typeof speechFile> & { language: string; patterns: Patterns };

/** How people talk around an order, in each language. */
export const speeches: Speech[] = languages.map((language) => {
  const file = readLanguageFile(language, 'resolver/speech.yaml', speechFile);
  return { ...file, language, patterns: new Patterns(file.words) };
});
