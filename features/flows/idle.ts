import type { Reply } from '../../core/reply.ts';
import { t } from '../../core/translate.ts';
import { FlowReminders } from '../../db/flow-reminders.ts';
import { queueTurns } from '../../db/queue-turns.ts';
import type { Storage } from '../../db/storage.ts';
import { isWithin } from '../../home/conditions.ts';
import { nextOccurrence, weekly } from '../../language/time/repeats.ts';
import { promptOf } from './prompts.ts';
import type { FormStore, StoreDependencies } from './store.ts';

export const IDLE = 'flow_idle';

/** `at` itself, or the end of the quiet hours that it falls in. */
export function outsideQuietHours(at: number, quietHours: string, zone: string): number {
  const [from, to] = (quietHours.match(/\d+:\d+/g) ?? []).map((time) => time.padStart(5, '0'));
  if (!from || !to || from === to) return at;
  const isQuiet = isWithin({ after: from, before: to }, at, zone);
  return isQuiet ? (nextOccurrence(weekly(to), { now: at, zone }) ?? at) : at;
}

/** The event only says "look". Whether a reminder is owed is decided here, under the conversation's lease. */
export async function remind(
  store: FormStore,
  { idleMs, quietHours, remindAt }: StoreDependencies & { quietHours: string },
): Promise<Reply | undefined> {
  const form = store.open();
  if (!form || form.run.reminded) return undefined;
  const { run, now, zone } = form;
  const due = outsideQuietHours(Math.max(now, run.touchedAt + idleMs), quietHours, zone);
  if (due > now) {
    await remindAt(store.scope.turn.conversation, due);
    return undefined;
  }
  run.reminded = true;
  const worded = { ...form, language: run.language };
  await store.keep(worded);
  return promptOf(worded, [t(run.language, 'flows:reminder')]);
}

export function queueDueReminders(storage: Storage, now: number): Promise<void> {
  const input = { kind: 'event', name: IDLE, payload: null } as const;
  return queueTurns(storage, async (sql) =>
    (await new FlowReminders(sql).takeDue(now)).map((conversation) => ({ conversation, input })),
  );
}
