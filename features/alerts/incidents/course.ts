/** How an incident runs its course. Nothing here reads or writes anything. */
import { MINUTE, SECOND } from '../../../core/clock.ts';
import { newId } from '../../../core/ids.ts';
import type { Incident } from '../../../db/incidents.ts';

/** The waits before each repeat. The last goes on for as long as nobody takes it. */
const REPEATS_MS = [2 * MINUTE, 5 * MINUTE, 10 * MINUTE, 30 * MINUTE];
const SNOOZE_MS = 30 * MINUTE;
/** A sensor that has gone off more than once must stay clear this long before anyone is told so. */
const SETTLE_MS = 2 * MINUTE;
/** Until then, going off again is the same incident. */
const CLOSE_MS = 10 * MINUTE;
const REDRAW_MS = 2 * SECOND;
const MAX_STAMPS = 200;

/** One worker's report of a sensor's state. */
export interface Sighting extends Pick<Incident, 'entityId' | 'hazard' | 'name' | 'room'> {
  sounding: boolean;
  /** Home Assistant's time of this state, and of the one that it followed. */
  stamp: number;
  follows?: number;
}

/** `send` makes phones ring; `redraw` only brings the last message up to date. */
export interface Transition {
  incident: Incident;
  show?: 'send' | 'redraw';
}

export function afterSighting(
  latest: Incident | undefined,
  seen: Sighting,
  now: number,
): Transition | undefined {
  const { sounding, stamp, follows, ...sensor } = seen;
  if (latest?.stamps.includes(stamp)) return undefined;
  const stamps = [...(latest?.stamps ?? []), stamp].slice(-MAX_STAMPS);
  if (!latest || latest.closedAt !== undefined) {
    const raised = {
      ...sensor,
      id: newId(),
      raisedAt: now,
      count: 1,
      stamps,
      round: 0,
      repeats: 0,
      told: [],
    };
    return sounding ? sent(raised, now) : undefined;
  }
  const last = latest.stamps.at(-1) ?? 0;
  // A worker that lags must not clear a hazard with the calm that came before it.
  if (!sounding && stamp < last && follows !== last) return undefined;
  const incident = { ...latest, stamps };
  if (sounding === (latest.clearedAt === undefined)) return { incident };
  const later = { redrawAt: incident.redrawAt ?? now + REDRAW_MS };
  if (!sounding) {
    const cleared = { ...incident, clearedAt: now };
    return incident.count === 1 ? sent(cleared, now) : { incident: { ...cleared, ...later } };
  }
  const again = { ...incident, clearedAt: undefined, count: incident.count + 1 };
  if (!incident.toldClear) return { incident: { ...again, ...later } };
  const { snoozed } = incident;
  if (!snoozed || snoozed.until <= now) return sent(again, now);
  return { incident: { ...again, ...later, toldClear: false, repeatAt: snoozed.until } };
}

/** What the passing of time does to it. */
export function afterTime(incident: Incident, now: number): Transition | undefined {
  const { clearedAt, toldClear, repeatAt, redrawAt } = incident;
  if (clearedAt !== undefined && !toldClear && now >= clearedAt + SETTLE_MS) return sent(incident, now);
  if (repeatAt !== undefined && now >= repeatAt)
    return sent({ ...incident, snoozed: undefined, repeats: incident.repeats + 1 }, now);
  if (redrawAt !== undefined && now >= redrawAt) return redrawn(incident);
  if (clearedAt !== undefined && now >= clearedAt + CLOSE_MS)
    return { incident: { ...incident, closedAt: now } };
  return undefined;
}

export const answers = ['take', 'snooze', 'mute'] as const;
export type Answer = (typeof answers)[number];

export function afterAnswer(incident: Incident, answer: Answer, by: string, now: number): Transition {
  if (answer === 'mute') return redrawn({ ...incident, mutedBy: by, closedAt: now });
  if (answer === 'take')
    return redrawn({ ...incident, takenBy: by, snoozed: undefined, repeatAt: undefined });
  const until = now + SNOOZE_MS;
  return redrawn({ ...incident, snoozed: { by, until }, repeatAt: until });
}

export function dueAt({ clearedAt, toldClear, repeatAt, redrawAt }: Incident): number | undefined {
  const settles = clearedAt === undefined ? undefined : clearedAt + (toldClear ? CLOSE_MS : SETTLE_MS);
  const times = [settles, repeatAt, redrawAt].filter((at) => at !== undefined);
  return times.length > 0 ? Math.min(...times) : undefined;
}

function sent(incident: Incident, now: number): Transition {
  const { clearedAt, takenBy, hazard, repeats, round, snoozed } = incident;
  // One that is clear for a moment between two alarms is still worth repeating.
  const toldClear = clearedAt !== undefined && (incident.count === 1 || now >= clearedAt + SETTLE_MS);
  const wait = REPEATS_MS[Math.min(repeats, REPEATS_MS.length - 1)] ?? 0;
  const isOwed = !toldClear && !takenBy && hazard !== 'blind';
  const repeatAt = isOwed ? Math.max(now + wait, snoozed?.until ?? 0) : undefined;
  return {
    incident: { ...incident, toldClear, repeatAt, redrawAt: undefined, round: round + 1 },
    show: 'send',
  };
}

function redrawn(incident: Incident): Transition {
  return { incident: { ...incident, redrawAt: undefined }, show: 'redraw' };
}
