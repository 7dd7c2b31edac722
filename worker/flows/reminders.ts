import { IDLE } from '../../agent/flows/idle.ts';
import { FlowReminders } from '../../db/flow-reminders.ts';
import type { Storage } from '../../db/storage.ts';

/** Turns each due reminder into a turn. One transaction, so a crash neither loses nor doubles it. */
export async function queueDueReminders({ db, inbox }: Storage, now: number): Promise<void> {
  const conversations = await db.transaction(async (sql) => {
    const due = await new FlowReminders(sql).takeDue(now);
    for (const conversation of due)
      await inbox.store(sql, { conversation, input: { kind: 'event', name: IDLE, payload: null } });
    return due;
  });
  await Promise.all(conversations.map((conversation) => inbox.wake(conversation)));
}
