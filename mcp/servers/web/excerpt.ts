import { within } from '../../../language/search/clip.ts';
import { termsOf } from '../../../language/search/terms.ts';

/** A paragraph, or as many of its sentences as fit. */
const PIECE = /[^\n]{1,400}(?:\n|$)|[^\n]{1,400}(?:[.!?]\s|[。！？])|[^\n]{1,400}/gu;
const SEARCHED_CHARS = 200_000;
const GAP = '\n…\n';

/** The parts of a text that bear most on a topic, in their own order, within `chars` once written as JSON. */
export function excerpt(text: string, topic: string, chars: number): string {
  const wanted = new Set(termsOf(topic));
  const pieces = (text.slice(0, SEARCHED_CHARS).match(PIECE) ?? []).map((piece, at) => ({
    at,
    text: piece.trim(),
    terms: new Set(termsOf(piece).filter((term) => wanted.has(term))),
  }));
  const rarity = new Map(
    [...wanted].map((term) => [
      term,
      Math.log(1 + pieces.length / pieces.filter(({ terms }) => terms.has(term)).length),
    ]),
  );
  const own = pieces.map(({ terms }) => [...terms].reduce((sum, term) => sum + (rarity.get(term) ?? 0), 0));
  // What follows a match often holds the answer, as a table follows its heading.
  const score = (at: number): number => (own[at] ?? 0) + (own[at - 1] ?? 0) / 2;
  const best = pieces.toSorted((a, b) => score(b.at) - score(a.at));
  return within(chars, best, (piece) => JSON.stringify(piece.text + GAP).length)
    .sort((a, b) => a.at - b.at)
    .map((piece, at, kept) => (at === 0 ? '' : kept[at - 1]?.at === piece.at - 1 ? '\n' : GAP) + piece.text)
    .join('');
}
