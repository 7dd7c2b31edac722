import type { Envelope } from '../core/turn.ts';
import type { Sql } from './database.ts';
import type { Storage } from './storage.ts';

/** Queues turns in the transaction that takes what is due, so that a crash neither loses nor doubles one. */
export async function queueTurns(
  { db, inbox }: Storage,
  takeDue: (sql: Sql) => Promise<Envelope[]>,
): Promise<void> {
  const queued = await db.transaction(async (sql) => {
    const envelopes = await takeDue(sql);
    for (const envelope of envelopes) await inbox.store(sql, envelope);
    return envelopes;
  });
  await Promise.all(queued.map(({ conversation }) => inbox.wake(conversation)));
}
