import type { DateTime } from 'luxon';
import { DAY, HOUR } from '../../core/clock.ts';
import { type Span, spanIn } from './dates.ts';
import type { Passage } from './passage.ts';
import { bestFirst, type Hit, type Retriever } from './retriever.ts';
import type { Shelf } from './shelves.ts';
import { termsOf } from './terms.ts';

const CANDIDATES = 60;
/** What a match lends to the messages one and two places after it, and before it. */
const LENT_FORWARD = [0.3, 0.25];
const LENT_BACK = [0.2, 0.15];
/** The words that were searched for are often in a question, and what is wanted in its answer. */
const LENT_TO_ANSWER = 0.55;
/** What every candidate gains from the best match of the same sitting. */
const LENT_TO_SITTING = 0.3;
const SITTING = 3 * HOUR;
const OTHER_SPEAKER = 0.55;
const NAMED_DATE = { floor: 0.15, factor: 2 };
/** People tell of an event in the days after it. */
const TOLD_WITHIN = 7 * DAY;

/** Searches past messages. One message seldom stands alone, so its neighbours, speaker and date count too. */
export async function searchTalk(
  retriever: Retriever,
  shelves: Shelf[],
  query: string,
  now: DateTime,
): Promise<Hit[]> {
  const { hits, speakers } = await matchesOf(retriever, shelves, query);
  const span = spanIn(query, now);
  const dated = span ? await retriever.index.between(shelves, span.from, span.to, CANDIDATES) : [];
  const candidates = await withNeighbours(retriever, hits, dated);
  return candidates
    .map(({ passage, score }) => {
      const inSitting =
        score + LENT_TO_SITTING * (hits.find((hit) => together(hit.passage, passage))?.score ?? 0);
      const bySpeaker = speakers.size === 0 || speakers.has(passage.speaker) ? 1 : OTHER_SPEAKER;
      return { passage, score: byDate(inSitting, passage, span) * bySpeaker * substance(passage) };
    })
    .sort(bestFirst);
}

/** A speaker's name in the query says who spoke. As a word, it would find only those who greeted them. */
async function matchesOf(
  retriever: Retriever,
  shelves: Shelf[],
  query: string,
): Promise<{ hits: Hit[]; speakers: Set<string | null> }> {
  const named = await retriever.index.speakers(shelves, [...new Set(termsOf(query))]);
  const { hits } = await retriever.search(shelves, query, CANDIDATES, named.flatMap(termsOf));
  return { hits, speakers: new Set(named) };
}

async function withNeighbours(retriever: Retriever, hits: Hit[], others: Passage[]): Promise<Hit[]> {
  const all = new Map<number, Hit>();
  const add = (passage: Passage, score: number): void => {
    all.set(passage.id, { passage, score: score + (all.get(passage.id)?.score ?? 0) });
  };
  const passages = hits.map(({ passage }) => passage);
  const neighbours = await retriever.index.around(passages, LENT_FORWARD.length);
  for (const { passage, score } of hits) {
    add(passage, score);
    const lend = (others: Passage[] = [], shares: number[]): void => {
      others.forEach((other, at) => {
        if (together(passage, other)) add(other, score * (shares[at] ?? 0));
      });
    };
    const { before, after } = neighbours.get(passage.id) ?? {};
    lend(before, LENT_BACK);
    lend(after, /[?？]/.test(passage.text) ? LENT_FORWARD.with(0, LENT_TO_ANSWER) : LENT_FORWARD);
  }
  for (const passage of others) add(passage, 0);
  return [...all.values()];
}

function together(a: Passage, b: Passage): boolean {
  return a.source === b.source && Math.abs(a.at - b.at) <= SITTING;
}

function byDate(score: number, { at }: Passage, span: Span | undefined): number {
  if (!span || at < span.from || at > span.to + TOLD_WITHIN) return score;
  const factor = at > span.to ? Math.sqrt(NAMED_DATE.factor) : NAMED_DATE.factor;
  return (score + NAMED_DATE.floor) * factor;
}

/** "Thanks!" is never what someone is looking for. */
function substance({ text }: Passage): number {
  return Math.min(1, (termsOf(text).length + 1) / 25) ** 0.3;
}
