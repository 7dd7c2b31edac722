import type { Matches, NewPassage, Terms } from './passage.ts';
import { kindOf, type ShelfKind } from './shelves.ts';
import { tokenize } from './tokens.ts';
import { vocabularies } from './vocabulary.ts';

/** BM25's k1 and b. */
const SATURATION = 1.2;
const LENGTH_PENALTY: Record<ShelfKind, number> = { facts: 0.5, talk: 0.3, library: 0.5 };
/** Fixed, where BM25 takes the mean, so that a stored strength never has to be worked out again. */
const TYPICAL_LENGTH: Record<ShelfKind, number> = { facts: 6, talk: 16, library: 60 };
const TITLE_WEIGHT = 2;
const MAX_TERM_CHARS = 48;
const MAX_QUERY_TERMS = 48;
/** One Chinese character says less than a pair of them. */
const CHARACTER_WEIGHT = 0.4;

const common = new Set(
  vocabularies.flatMap(({ common }) => common.split(' ').map((word) => tokenize(word).sort(byLength)[0])),
);
const baseForms = new Map(
  vocabularies
    .flatMap(({ forms }) => forms.map(tokenize))
    .flatMap(([base = '', ...others]) => others.map((form) => [form, base] as const)),
);

function byLength(a: string, b: string): number {
  return b.length - a.length;
}

/** The tokens that say what a text is about. */
export function termsOf(text: string): string[] {
  return tokenize(text)
    .filter((token) => !common.has(token) && token.length <= MAX_TERM_CHARS)
    .map((token) => baseForms.get(token) ?? token);
}

export function queryTerms(query: string): Terms {
  const terms = [...new Set(termsOf(query))].slice(0, MAX_QUERY_TERMS);
  return new Map(terms.map((term) => [term, /^\p{Script=Han}$/u.test(term) ? CHARACTER_WEIGHT : 1]));
}

/** How strongly a passage holds each of its terms: the half of BM25 that does not depend on the query. */
export function strengthsOf({ shelf, title, heading, text }: NewPassage): Terms {
  const counts: Terms = new Map();
  const body = termsOf(text);
  for (const term of body) counts.set(term, (counts.get(term) ?? 0) + 1);
  for (const term of new Set(termsOf(`${title ?? ''} ${heading ?? ''}`))) {
    counts.set(term, (counts.get(term) ?? 0) + TITLE_WEIGHT);
  }
  const penalty = LENGTH_PENALTY[kindOf(shelf)];
  const half = SATURATION * (1 - penalty + (penalty * body.length) / TYPICAL_LENGTH[kindOf(shelf)]);
  return new Map([...counts].map(([term, count]) => [term, (count * (SATURATION + 1)) / (count + half)]));
}

/** The other half: each term's weight times its rarity. Terms that no passage holds are left out. */
export function byRarity(terms: Terms, { total, spread }: Matches): Terms {
  return new Map(
    Object.entries(spread).map(([term, holders]) => [
      term,
      (terms.get(term) ?? 0) * Math.log(1 + (total - holders + 0.5) / (holders + 0.5)),
    ]),
  );
}

export function scoreOf(weights: Terms, strengths: Terms): number {
  let score = 0;
  for (const [term, weight] of weights) score += weight * (strengths.get(term) ?? 0);
  return score;
}
