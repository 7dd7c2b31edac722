import { z } from 'zod';
import { languages, readLanguageFile } from '../../core/language.ts';
import { termsOf } from '../../language/search/terms.ts';

const files = languages.map((language) =>
  readLanguageFile(
    language,
    'modes.yaml',
    z.object({ vague: z.string(), homeCommands: z.array(z.string()) }),
  ),
);
const vagueTerms = new Set(files.flatMap(({ vague }) => termsOf(vague)));
const homeCommands = files.flatMap((file) => file.homeCommands.map((pattern) => new RegExp(pattern, 'iu')));

const HAN_PAIR = /^\p{Script=Han}{2}$/u;

/** Names no subject, as "look it up" does. */
export function isVague(text: string): boolean {
  // Pairs run across word boundaries, so only single characters can be matched against a list.
  return termsOf(text).every((term) => vagueTerms.has(term) || HAN_PAIR.test(term));
}

export function isHomeCommand(text: string): boolean {
  return homeCommands.some((pattern) => pattern.test(text.trim()));
}
