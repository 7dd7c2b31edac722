import type { Delivery, Progress, Reply } from './reply.ts';
import type { Trace } from './trace.ts';
import type { Envelope, Turn } from './turn.ts';

/** What a worker lends to the graph for one turn. Each write throws `LeaseLostError` once the lease is gone. */
export interface TurnHost {
  turn: Turn;
  /** Aborts with `StoppedError` on /stop, and with `LeaseLostError`. */
  signal: AbortSignal;
  trace: Trace;
  /** The conversation's checkpoint, as its last turn committed it. */
  checkpoint: unknown;
  /** What an earlier attempt at this turn passed to `save`. */
  saved: unknown;
  /** Stores JSON at once, for the next attempt to resume from. */
  save(state: unknown): Promise<void>;
  /** Sends a message now, before the turn ends. */
  send(delivery: Delivery): Promise<void>;
  show(progress: Pick<Progress, 'preview' | 'activity'>): void;
}

/** Committed in one transaction with the end of the turn: all of it happens, once, or none. */
export interface TurnResult {
  /** Absent only for an event that has nothing to say. */
  reply?: Reply;
  /** Messages for other chats, and edits. */
  deliveries: Delivery[];
  /** Turns to queue. */
  envelopes: Envelope[];
  /** JSON. Absent when unchanged. */
  checkpoint?: unknown;
  /** Who answered: `model`, or the name of a feature such as `resolver`. */
  route: string;
}

export type TurnRunner = (host: TurnHost) => Promise<TurnResult>;
