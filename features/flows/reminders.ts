import { FlowReminders } from '../../db/flow-reminders.ts';
import { queueTurns } from '../../db/queue-turns.ts';
import type { Storage } from '../../db/storage.ts';
import { IDLE } from './idle.ts';

export function queueDueReminders(storage: Storage, now: number): Promise<void> {
  const input = { kind: 'event', name: IDLE, payload: null } as const;
  return queueTurns(storage, async (sql) =>
    (await new FlowReminders(sql).takeDue(now)).map((conversation) => ({ conversation, input })),
  );
}
