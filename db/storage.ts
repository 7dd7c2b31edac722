import type { Conversation } from '../core/conversation.ts';
import type { Envelope } from '../core/turn.ts';
import type { Bus } from './bus.ts';
import type { Cache } from './cache.ts';
import type { Database, Sql } from './database.ts';
import type { WakeQueue } from './queue.ts';

export interface Inbox {
  /** Resolves once the row has committed, then wakes a worker. A repeated key gives the first turn's id. */
  accept(envelope: Envelope): Promise<{ turnId: string; duplicate: boolean }>;
  /** Stores an envelope as part of a larger transaction. Call `wake` after the commit. */
  store(sql: Sql, envelope: Envelope): Promise<{ turnId: string; duplicate: boolean }>;
  /** Never throws: the sweeper finds a row whose wake-up was lost. */
  wake(conversation: Conversation): Promise<void>;
  /** Cancels what is waiting and aborts what is running, in the chat and research lanes. Returns how many. */
  stop(conversation: Conversation): Promise<number>;
  /** Conversations in the chat lane with unanswered messages. May be a second old. */
  backlog(): Promise<number>;
}

/** The same in every way of running. */
export interface Storage {
  mode: 'embedded' | 'postgres' | 'fleet';
  /** Names this process in the `processes` table. */
  processId: string;
  db: Database;
  /** The same database, for what is lost if it waits behind a backlog of turns: leases, hazards and notices. */
  urgent: Database;
  bus: Bus;
  cache: Cache;
  inbox: Inbox;
  queue: WakeQueue;
  close(): Promise<void>;
}
