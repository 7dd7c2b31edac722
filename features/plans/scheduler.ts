import { type Clock, MINUTE, SECOND } from '../../core/clock.ts';
import { conversationOf } from '../../core/conversation.ts';
import type { LiveHome } from '../../core/home.ts';
import type { Envelope } from '../../core/turn.ts';
import { type Due, PLAN_DUE, type Plan } from '../../db/plan.ts';
import { Plans } from '../../db/plans.ts';
import { queueTurns } from '../../db/queue-turns.ts';
import type { Storage } from '../../db/storage.ts';
import { nextOccurrence, weekly } from '../../language/time/repeats.ts';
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
    const { db, bus } = this.storage;
    // A watch may only fire on what the home shows now: it could have been called off meanwhile.
    const watches = await this.watcher.report();
    const now = this.clock.now();
    if ((await new Plans(db, bus).due(now, { watches, lock: false })).length === 0) return;
    await queueTurns(this.storage, async (sql) => {
      const plans = new Plans(sql, bus);
      const due = await plans.due(now, { watches, lock: true });
      for (const { plan } of due) await this.moveOn(plans, plan, now);
      return due.map(envelopeOf);
    });
  }

  private async moveOn(plans: Plans, { id, trigger, zone }: Plan, now: number): Promise<void> {
    if (trigger.kind === 'every') {
      const homeZone = this.home.connected ? this.home.timeZone : zone;
      await plans.rearm(id, {
        dueAt: nextOccurrence(weekly(trigger.time, trigger.days), { now, zone: homeZone }),
      });
    } else if (trigger.kind === 'state' && trigger.repeats) {
      await plans.rearm(id, { quietUntil: now + QUIET_MS[trigger.test.is ? 'state' : 'threshold'] });
    } else {
      await plans.cancel(id);
    }
  }
}

function envelopeOf(due: Due): Envelope {
  const { id, conversation } = due.plan;
  return {
    conversation: conversationOf(conversation.address, conversation.personId, 'plans'),
    input: { kind: 'event', name: PLAN_DUE, payload: due },
    key: `plan:${id}:${due.dueAt}`,
  };
}
