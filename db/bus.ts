import type { Progress } from '../core/reply.ts';
import type { TimedEvent } from '../core/trace.ts';

export interface BusMessages {
  /** The outbox has new rows for this channel. */
  outbox: { channel: string; chatId: string };
  progress: Progress;
  /** /stop was recorded for these conversations. */
  stop: { conversationIds: string[] };
  /** A turn has committed. */
  turn: { turnId: string; conversationId: string };
  /** An event of a turn on the `api` channel, without its wire traffic. */
  trace: { turnId: string; conversationId: string; event: TimedEvent };
  /** Someone is looking at a running turn, and has its first `from` events of that attempt. */
  follow: { turnId: string; attempt: number; from: number };
  /** An event of a turn that is being followed, without its wire traffic. */
  step: { turnId: string; attempt: number; index: number; event: TimedEvent };
  /** A table that processes keep in memory has changed: `rules`, `settings`, `names`, `plans`… */
  changed: { table: string; key?: string };
}

/**
 * Hints between processes, the sender's included. Any may be lost, so whatever matters is also in
 * Postgres, and each listener looks there from time to time.
 */
export interface Bus {
  /** Never throws and never waits. */
  publish<Topic extends keyof BusMessages>(topic: Topic, message: BusMessages[Topic]): void;
  /** Returns the way to unsubscribe. */
  subscribe<Topic extends keyof BusMessages>(
    topic: Topic,
    listener: (message: BusMessages[Topic]) => void,
  ): () => void;
}
