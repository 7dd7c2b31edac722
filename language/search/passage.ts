import type { Shelf } from './shelves.ts';

/** A fact, a message or a piece of a document. */
export interface Passage {
  id: number;
  shelf: Shelf;
  owner: string;
  /** The turn of a fact, the conversation of a message, or the document of a piece. */
  source: string;
  title: string | null;
  heading: string | null;
  page: number | null;
  speaker: string | null;
  text: string;
  /** Names by which it is looked up exactly. */
  labels: string[];
  /** Epoch milliseconds. */
  at: number;
}

type Needed = 'shelf' | 'owner' | 'source' | 'text' | 'at';

export interface NewPassage extends Pick<Passage, Needed>, Partial<Omit<Passage, Needed | 'id'>> {
  /** A second passage with the same key is ignored. */
  key?: string;
}

/** Terms, each with what it counts for. */
export type Terms = Map<string, number>;

export interface Matches {
  /** How many passages the shelves hold. */
  total: number;
  /** How many of them hold each term. */
  spread: Record<string, number>;
  passages: Passage[];
}

export interface Embedding {
  /** Names the model that made it. */
  space: string;
  vector: number[];
}

/** Reads passages. Nothing leaves the database unless it lies on one of the shelves asked for. */
export interface PassageIndex {
  match(shelves: Shelf[], terms: Terms, limit: number): Promise<Matches>;
  /** The closest in meaning, and those with the ids in `also`, by falling similarity. */
  nearest(
    shelves: Shelf[],
    embedding: Embedding,
    limit: number,
    also: number[],
  ): Promise<(Passage & { similarity: number })[]>;
  labelled(shelves: Shelf[], labels: string[]): Promise<Passage[]>;
  /** The speakers on these shelves who go by one of the terms. */
  speakers(shelves: Shelf[], terms: string[]): Promise<string[]>;
  /** For each passage, those up to `reach` places before and after it, nearest first. */
  around(passages: Passage[], reach: number): Promise<Map<number, Neighbours>>;
  between(shelves: Shelf[], from: number, to: number, limit: number): Promise<Passage[]>;
}

export interface Neighbours {
  before: Passage[];
  after: Passage[];
}
