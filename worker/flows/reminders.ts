import { IDLE } from '../../agent/flows/idle.ts';
import { FlowReminders } from '../../db/flow-reminders.ts';
import type { Storage } from '../../db/storage.ts';
import { queueTurns } from '../queue-turns.ts';

export function queueDueReminders(storage: Storage, now: number): Promise<void> {
  const input = { kind: 'event', name: IDLE, payload: null } as const;
  return queueTurns(storage, async (sql) =>
    (await new FlowReminders(sql).takeDue(now)).map((conversation) => ({ conversation, input })),
  );
}
