import { factLanguages } from '../../language/search/fact-language.ts';
import type { Utterance } from '../../language/utterance.ts';
import { fold } from '../../language/words.ts';

export type MemoryRequest =
  | { kind: 'remember'; text: string; shared: boolean }
  | { kind: 'forget' | 'search'; text: string }
  | { kind: 'list' }
  /** "Where is the spare key?", or for a value, "what's the plumber's number?" */
  | { kind: 'lookup'; isValue: boolean };

/** Longer than any fact, with room to tell the writer so. */
const MAX_CHARS = 2000;

/** Undefined unless the whole message is one of the common phrasings. */
export function memoryRequestIn({ verbatim, gist }: Utterance): MemoryRequest | undefined {
  if (verbatim.length > MAX_CHARS) return undefined;
  const sentence = verbatim.replace(/\s+/g, ' ');
  const groupsOf = (patterns: RegExp[]): Record<string, string | undefined> =>
    patterns.map((pattern) => pattern.exec(sentence)?.groups).find(Boolean) ?? {};

  for (const language of factLanguages) {
    if (language.list.some((pattern) => pattern.test(sentence))) return { kind: 'list' };
    for (const kind of ['search', 'forget'] as const) {
      const { text } = groupsOf(language[kind]);
      if (text) return { kind, text };
    }
    const { text, shared } = groupsOf(language.remember);
    if (text && !language.notFacts.some((pattern) => pattern.test(text))) {
      return { kind: 'remember', text, shared: Boolean(shared) };
    }
  }
  const lookup = factLanguages
    .flatMap(({ lookups }) => lookups.map((pattern) => pattern.exec(fold(gist))))
    .find(Boolean);
  return lookup ? { kind: 'lookup', isValue: !!lookup.groups?.value } : undefined;
}
