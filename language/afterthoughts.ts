import { z } from 'zod';
import { languages, readLanguageFile } from '../core/language.ts';
import { fold } from './words.ts';

const afterthoughtsFile = z.strictObject({
  opening: z.string(),
  retracts: z.array(z.string()),
  requests: z.array(z.string()),
});

const files = languages.map((language) =>
  readLanguageFile(language, 'afterthoughts.yaml', afterthoughtsFile),
);

function inLaterClause(kind: 'retracts' | 'requests'): (text: string) => boolean {
  const patterns = files.map((file) => new RegExp(`.${file.opening}(?:${file[kind].join('|')})`, 'isu'));
  return (text) => patterns.some((pattern) => pattern.test(fold(text)));
}

/** Whether free text ends by taking itself back or correcting itself: "…, no, forget it". */
export const isRetracted = inLaterClause('retracts');

/** Whether free text goes on to what may be another request: "…, and tell Mum too", "…, but send it tomorrow". */
export const asksMore = inLaterClause('requests');
