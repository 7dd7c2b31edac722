import type { Embedding, Passage, PassageIndex, Terms } from './passage.ts';
import type { Shelf } from './shelves.ts';
import { byRarity, queryTerms, scoreOf, strengthsOf } from './terms.ts';

/** The share of a hybrid score that comes from meaning. */
const MEANING_SHARE = 0.4;

/** Never throws. Undefined leaves the search lexical. */
export type EmbedQuery = (query: string) => Promise<Embedding | undefined>;

export interface Hit {
  passage: Passage;
  score: number;
}

export interface Found {
  /** Best first, with scores up to 1. */
  hits: Hit[];
  /** The query's terms, weighted by rarity. */
  weights: Terms;
  method: 'lexical' | 'hybrid';
}

export function bestFirst(a: Hit, b: Hit): number {
  return b.score - a.score || b.passage.id - a.passage.id;
}

/** The one search behind facts, past conversation and the library: BM25, blended with meaning when it can be. */
export class Retriever {
  /** Shelves that held something last time. Only there is a query worth embedding before the words are matched. */
  private readonly stocked = new Set<string>();

  constructor(
    readonly index: PassageIndex,
    private readonly embed?: EmbedQuery,
  ) {}

  /** `ignored` holds terms of the query that are not to be matched as words. */
  async search(shelves: Shelf[], query: string, limit: number, ignored: string[] = []): Promise<Found> {
    const terms = queryTerms(query);
    for (const term of ignored) terms.delete(term);
    const embed = (): Promise<Embedding | undefined> | undefined =>
      query.trim() ? this.embed?.(query) : undefined;
    const early = this.stocked.has(shelves.join()) ? embed() : undefined;
    const matches = await this.index.match(shelves, terms, limit);
    this.stocked[matches.total > 0 ? 'add' : 'delete'](shelves.join());
    const weights = byRarity(terms, matches);
    const hits = scaled(
      matches.passages.map((passage) => ({ passage, score: scoreOf(weights, strengthsOf(passage)) })),
    );
    const embedding = matches.total > 0 ? await (early ?? embed()) : undefined;
    const ids = hits.map(({ passage }) => passage.id);
    const near = embedding ? await this.index.nearest(shelves, embedding, limit, ids) : [];
    if (near.length === 0) return { hits, weights, method: 'lexical' };
    return { hits: blend(hits, near), weights, method: 'hybrid' };
  }
}

function scaled(hits: Hit[]): Hit[] {
  const top = Math.max(...hits.map(({ score }) => score));
  return hits.map(({ passage, score }) => ({ passage, score: top > 0 ? score / top : 0 })).sort(bestFirst);
}

/** Each model has its own range of similarities, so they count only against one another. */
function blend(lexical: Hit[], near: (Passage & { similarity: number })[]): Hit[] {
  const top = near[0]?.similarity ?? 0;
  const bottom = near.at(-1)?.similarity ?? 0;
  // A passage that is not embedded yet stands on its words alone.
  const blended = new Map(lexical.map((hit) => [hit.passage.id, hit]));
  for (const { similarity, ...passage } of near) {
    const meaning = top > bottom ? (similarity - bottom) / (top - bottom) : 1;
    const words = blended.get(passage.id)?.score ?? 0;
    blended.set(passage.id, { passage, score: MEANING_SHARE * meaning + (1 - MEANING_SHARE) * words });
  }
  return scaled([...blended.values()]);
}
