import { keyOf, type Word } from '../../language/words.ts';
import type { Concept, Lexicon } from './lexicon.ts';
import { outermost } from './phrases.ts';

/** A concept, or `text:<words>` for a piece of a name that the lexicon does not know. */
export type Term = Concept | `text:${string}`;

export interface NameParts {
  /** The name cut into pieces, left to right, each with the terms that can stand for it. */
  parts: Term[][];
  /** Those, and the terms that lie inside a piece: "desk" in "desk lamp". */
  terms: Set<Term>;
  /** The words of each of `parts`. */
  written: Word[][];
  /** Those, and each of their words alone. */
  pieces: Word[][];
}

export function textTerm(words: Word[]): Term {
  return `text:${keyOf(words)}`;
}

export function takeApart(words: Word[], lexicon: Lexicon): NameParts {
  const found = lexicon.phrases.find(words);
  const known = outermost(found);
  const name: NameParts = {
    parts: [],
    written: [],
    terms: new Set(found.flatMap(({ values }) => values)),
    pieces: [],
  };
  const add = (piece: Word[], concepts: Concept[]): void => {
    name.parts.push([...concepts, textTerm(piece)]);
    name.written.push(piece);
    for (const each of piece.length > 1
      ? [piece, ...piece.filter(({ unspaced }) => !unspaced).map((word) => [word])]
      : [piece]) {
      name.terms.add(textTerm(each));
      name.pieces.push(each);
    }
  };
  for (let at = 0, covered = 0; at < words.length; at++) {
    const phrase = known.find(({ start }) => start === at);
    if (phrase) {
      add(words.slice(at, phrase.end), phrase.values);
      covered = phrase.end;
    } else if (at >= covered) {
      covered = at + 1;
      // Unknown characters in a row are one word, such as a brand.
      const joins = (next: number): boolean =>
        !!words[at]?.unspaced && !!words[next]?.unspaced && !known.some(({ start }) => start === next);
      while (joins(covered)) covered++;
      add(words.slice(at, covered), []);
    }
  }
  return name;
}
