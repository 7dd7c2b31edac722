import { MINUTE, SECOND } from '../../../core/clock.ts';
import type { Entity, Home } from '../../../core/home.ts';
import type { Happening, Plan, Seen, WatchTrigger } from '../../../db/plan.ts';
import type { Progress } from '../../../db/plans.ts';
import { type Condition, evaluate, type StateTest, testsIn } from '../../../home/conditions.ts';

const QUIET_MS = { state: MINUTE, threshold: 10 * MINUTE };

/** The shortest hold. With it, what is still so when a watch's hours begin is reported too. */
export const AT_ALL = 1;

/** What a worker saw of one of a watch's conditions. `at` is by Home Assistant's clock. */
export interface Sighting {
  part: number;
  passing: boolean;
  at: number;
  /** False if the watch's own condition or period rules it out. */
  counts: boolean;
}

type EventTest = StateTest & { entityId: `event.${string}` };

export function isEvent(part: Condition): part is EventTest {
  return 'entityId' in part && part.entityId.startsWith('event.');
}

/** An event entity's state is the time of its last event. */
export function lastEventOf(entity: Entity | undefined): number {
  return Date.parse(entity?.state ?? '') || 0;
}

/** What is so already is no news, but it does start the time that a watch must hold for. */
export function firstProgress(trigger: WatchTrigger, home: Home, now: number): Progress {
  const first = (part: Condition): Seen =>
    isEvent(part)
      ? { passing: false, at: lastEventOf(home.entities.get(part.entityId)) }
      : { passing: trigger.holdSeconds === 0 && evaluate(part, { home, now }) === true, at: 0 };
  return withDue(trigger, { ...trigger.anyOf.map(first) }, null);
}

/**
 * Every worker sees each change, so only the first to report it changes anything: for the others this
 * gives undefined. What must hold is called off when it fails again. So is what would act after a
 * quiet time; mere news is counted instead.
 */
export function afterSighting(
  { trigger, calls }: Plan & { trigger: WatchTrigger },
  { seen, quietUntil }: Progress,
  { part, passing, at, counts }: Sighting,
  now: number,
): Progress | undefined {
  const before = seen[part] ?? { passing: false, at: 0 };
  const isAnEvent = isEvent(trigger.anyOf[part] ?? { all: [] });
  if (isAnEvent ? at <= before.at : at < before.at || passing === before.passing) return undefined;
  const isQuiet = quietUntil !== null && now < quietUntil;
  const holds = trigger.holdSeconds > 0;
  const next: Seen = { ...before, passing, at };
  if (passing && holds) next.dueAt = now + trigger.holdSeconds * SECOND;
  // Each new time starts the wait again, so a light stays on while people keep coming.
  else if (trigger.afterSeconds)
    next.dueAt = passing && counts ? now + trigger.afterSeconds * SECOND : next.dueAt;
  else if (passing && counts) {
    next.dueAt ??= now;
    // A second one before the first is reported is counted too.
    const earlier = before.missed?.count ?? (before.dueAt === undefined ? 0 : 1);
    if (isQuiet || earlier > 0) next.missed = { count: earlier + 1, at: now };
  } else if (!passing && (holds || (isQuiet && calls.length > 0))) {
    next.dueAt = undefined;
    next.missed = undefined;
  }
  return withDue(trigger, { ...seen, [part]: next }, quietUntil);
}

/** What is to be reported now. */
export function happenedBy({ seen }: Progress, now: number): Happening[] {
  return Object.entries(seen).flatMap(([part, { dueAt = Infinity, missed }]) =>
    dueAt <= now ? { part: Number(part), missed } : [],
  );
}

/** Those parts have been reported, and a quiet time begins. */
export function afterReport(
  trigger: WatchTrigger,
  { seen }: Progress,
  happened: Happening[],
  now: number,
): Progress {
  const isThreshold = trigger.anyOf
    .flatMap(testsIn)
    .some(({ above, below }) => (above ?? below) !== undefined);
  const reported = changed(seen, happened, { dueAt: undefined, missed: undefined });
  return withDue(trigger, reported, now + QUIET_MS[isThreshold ? 'threshold' : 'state']);
}

/** What has held long enough, but outside the watch's hours or condition, is looked at again shortly. */
export function afterWaiting(
  trigger: WatchTrigger,
  progress: Progress,
  happened: Happening[],
  now: number,
): Progress {
  return withDue(trigger, changed(progress.seen, happened, { dueAt: now + MINUTE }), progress.quietUntil);
}

/** Whether the watch's period and condition let it speak now. What cannot be told is passed on, to be said. */
export function isListening(
  { trigger, condition }: Plan & { trigger: WatchTrigger },
  home: Home,
  now: number,
): boolean {
  const { start = -Infinity, end = Infinity } = trigger.during ?? {};
  return now >= start && now < end && (!condition || evaluate(condition, { home, now }) !== false);
}

function changed(seen: Progress['seen'], happened: Happening[], change: Partial<Seen>): Progress['seen'] {
  return { ...seen, ...Object.fromEntries(happened.map(({ part }) => [part, { ...seen[part], ...change }])) };
}

function withDue({ during }: WatchTrigger, seen: Progress['seen'], quietUntil: number | null): Progress {
  const first = Math.min(...Object.values(seen).map(({ dueAt = Infinity }) => dueAt));
  const dueAt = Math.min(Math.max(first, quietUntil ?? 0), during?.end ?? Infinity);
  return { seen, quietUntil, dueAt: dueAt === Infinity ? null : dueAt };
}
