import { type Clock, MINUTE, SECOND } from '../../core/clock.ts';
import { type Conversation, conversationOf } from '../../core/conversation.ts';
import type { LiveHome } from '../../core/home/types.ts';
import { type Due, PLAN_DUE } from '../../core/plans/plan.ts';
import { nextOccurrence } from '../../core/plans/times.ts';
import type { Sql } from '../../db/database.ts';
import { Plans } from '../../db/plans.ts';
import type { Storage } from '../../db/storage.ts';
import type { Watcher } from './watcher.ts';

const QUIET_MS = { state: 60 * SECOND, threshold: 10 * MINUTE };

/** Every worker runs one. A plan is queued in the transaction that moves it on, so it fires once across the fleet. */
export class Scheduler {
  constructor(
    private readonly storage: Storage,
    private readonly home: LiveHome,
    private readonly watcher: Watcher,
    private readonly clock: Clock,
  ) {}

  async tick(): Promise<void> {
    const { db, bus, inbox } = this.storage;
    // A watch may only fire on what the home shows now: it could have been called off meanwhile.
    const watches = await this.watcher.report();
    const now = this.clock.now();
    if ((await new Plans(db, bus).due(now, { watches, lock: false })).length === 0) return;
    const woken = await db.transaction(async (sql) => {
      const conversations: Conversation[] = [];
      for (const due of await new Plans(sql, bus).due(now, { watches, lock: true })) {
        conversations.push(await this.queue(sql, due, now));
      }
      return conversations;
    });
    await Promise.all(woken.map((conversation) => inbox.wake(conversation)));
  }

  private async queue(sql: Sql, due: Due, now: number): Promise<Conversation> {
    const { id, trigger, zone, conversation: made } = due.plan;
    const plans = new Plans(sql, this.storage.bus);
    const conversation = conversationOf(made.address, made.personId, 'plans');
    const input = { kind: 'event', name: PLAN_DUE, payload: due } as const;
    await this.storage.inbox.store(sql, { conversation, input, key: `plan:${id}:${due.dueAt}` });
    if (trigger.kind === 'every') {
      const homeZone = this.home.connected ? this.home.timeZone : zone;
      await plans.rearm(id, { dueAt: nextOccurrence(trigger.time, trigger.days, now, homeZone) });
    } else if (trigger.kind === 'state' && trigger.repeats) {
      await plans.rearm(id, { quietUntil: now + QUIET_MS[trigger.test.is ? 'state' : 'threshold'] });
    } else {
      await plans.cancel(id);
    }
    return conversation;
  }
}
