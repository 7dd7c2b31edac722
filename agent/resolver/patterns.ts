import type { Utterance } from '../../language/utterance.ts';
import { fold } from '../../language/words.ts';
import { type Grammar, grammars } from './grammar.ts';
import { MAX_CHARS } from './readings.ts';

export interface PatternMatch {
  grammar: Grammar;
  /** The pattern's named groups, as they were written and without quotation marks. */
  parts: Record<string, string | undefined>;
}

const QUOTES = /^["“'「『](.+)["”'」』]$/u;

/** Every pattern of one kind, in any language, that covers the whole sentence. */
export function matchPatterns({ gist }: Utterance, kind: keyof Grammar['patterns']): PatternMatch[] {
  if (gist.length > MAX_CHARS) return [];
  const folded = fold(gist);
  const asWritten = (part: string): string => {
    const at = folded.indexOf(part);
    return (at < 0 ? part : gist.slice(at, at + part.length)).trim().replace(QUOTES, '$1');
  };
  return grammars.flatMap((grammar) => {
    const bare = folded.replace(grammar.connectives, '');
    return grammar.patterns[kind].flatMap((pattern) => {
      const match = pattern.exec(bare);
      const groups = Object.entries(match?.groups ?? {}).map(([name, part]) => [
        name,
        part && asWritten(part),
      ]);
      return match ? [{ grammar, parts: Object.fromEntries(groups) }] : [];
    });
  });
}
