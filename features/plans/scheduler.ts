import { type Clock, SECOND } from '../../core/clock.ts';
import { conversationOf } from '../../core/conversation.ts';
import type { LiveHome } from '../../core/home.ts';
import type { Envelope } from '../../core/turn.ts';
import { type Due, PLAN_DUE, type WatchTrigger } from '../../db/plan.ts';
import { Plans, type StoredPlan } from '../../db/plans.ts';
import { queueTurns } from '../../db/queue-turns.ts';
import type { Storage } from '../../db/storage.ts';
import { sameTimeOn, timeSettingOf } from '../../home/sun.ts';
import { nextOccurrence, type Repeat } from '../../language/time/repeats.ts';
import { GRACE_MS } from './fire.ts';
import { afterReport, afterWaiting, happenedBy, isListening } from './watches/progress.ts';
import type { Watcher } from './watches/watcher.ts';

type DuePlan = StoredPlan & { dueAt: number };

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
    const home = await this.watcher.report();
    const now = this.clock.now();
    const lateBefore = now - GRACE_MS;
    if ((await new Plans(db, bus).due(now, { home, lateBefore, lock: false })).length === 0) return;
    await queueTurns(this.storage, async (sql) => {
      const plans = new Plans(sql, bus);
      const fired: Due[] = [];
      for (const stored of await plans.due(now, { home, lateBefore, lock: true }))
        fired.push(...(await this.moveOn(plans, stored, now)));
      return fired.map(envelopeOf);
    });
  }

  private async moveOn(plans: Plans, stored: DuePlan, now: number): Promise<Due[]> {
    const { plan, dueAt } = stored;
    const { trigger } = plan;
    if (trigger.kind === 'state') return this.moveWatchOn(plans, stored, trigger, now);
    const next = trigger.kind === 'every' ? this.nextOf(trigger.repeat, stored, now) : undefined;
    if (next === undefined) await plans.cancel(plan.id);
    else await plans.advance(plan.id, { ...stored, dueAt: next });
    return [{ plan, dueAt }];
  }

  /** Started while Home Assistant is away, Hearth knows neither zone nor sun, and goes by the last time. */
  private nextOf(repeat: Repeat, { plan, dueAt }: DuePlan, now: number): number | undefined {
    const zone = this.home.connected ? this.home.timeZone : plan.zone;
    const { sun } = timeSettingOf({ entities: this.home.entities, timeZone: zone }, now);
    const last = dueAt - (repeat.offset ?? 0) * SECOND;
    return (
      nextOccurrence(repeat, { now, zone, sun }) ??
      (repeat.sun &&
        nextOccurrence(repeat, { now, zone, sun: (_event, date) => sameTimeOn(date, last, zone) }))
    );
  }

  private async moveWatchOn(
    plans: Plans,
    stored: DuePlan,
    trigger: WatchTrigger,
    now: number,
  ): Promise<Due[]> {
    const { plan, dueAt } = stored;
    const happened = happenedBy(stored, now);
    const isOver = now >= (trigger.during?.end ?? Infinity);
    const waits = trigger.holdSeconds > 0 && !isListening({ ...plan, trigger }, this.home, now);
    const fires = happened.length > 0 && !waits;
    if (isOver || (fires && !trigger.repeats)) await plans.cancel(plan.id);
    else await plans.advance(plan.id, (fires ? afterReport : afterWaiting)(trigger, stored, happened, now));
    return fires ? [{ plan, dueAt, happened }] : [];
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
