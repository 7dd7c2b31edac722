import { DAY, HOUR, MINUTE } from '../../../core/clock.ts';
import type { Entity, Home } from '../../../core/home.ts';
import type { NudgeKind } from '../../../db/alert-settings.ts';
import { isWithin } from '../../../home/conditions.ts';
import { kindOf } from '../../../home/kinds/index.ts';
import { roleOf } from '../../../home/ontology/roles.ts';
import type { HomeClient } from '../../../mcp/servers/home-assistant/client.ts';
import { type Point, readHistory } from '../../../mcp/servers/home-assistant/recorder.ts';
import { isOpen, isUnlocked } from '../openings.ts';
import type { Remedy } from '../remedies.ts';

/** Someone may just be carrying the shopping in, or airing a room. */
const GRACE_MS = 10 * MINUTE;
const NIGHT = { after: '23:00', before: '05:00' };
/** "Far longer" is this many times its longest run in the history, and at least this much more. */
const TIMES_LONGER = 3;
const MORE_MS = 2 * HOUR;
const MIN_RUNS = 3;
const HISTORY_MS = 10 * DAY;

export interface Occasion {
  kind: NudgeKind;
  /** Its message, under `alerts:nudge`. */
  why: 'night' | 'empty' | 'heating' | 'long_on';
  entity: Entity;
  /** Only someone who may see all of these is told. */
  involves: Entity[];
  remedy?: { remedy: Remedy; entity: Entity };
  usualMs?: number;
}

export function doorsAndWindows(home: Home, now: number): Occasion[] {
  const all = [...home.entities.values()];
  const lasting = all.filter(({ exposed, changedAt }) => exposed && now - changedAt >= GRACE_MS);
  const people = all.filter(({ domain }) => domain === 'person');
  const isEmpty =
    people.length > 0 &&
    people.every(
      ({ state, changedAt }) =>
        !['home', 'unknown', 'unavailable'].includes(state) && now - changedAt >= GRACE_MS,
    );
  const unlocked = lasting
    .filter((entity) => isUnlocked(entity) && roleOf(entity, home) === 'device')
    .flatMap((entity): Occasion[] => {
      const common = { kind: 'unlocked', entity, remedy: { remedy: 'lock', entity } } as const;
      if (isWithin(NIGHT, now, home.timeZone)) return [{ ...common, why: 'night', involves: [entity] }];
      return isEmpty ? [{ ...common, why: 'empty', involves: [entity, ...people] }] : [];
    });
  const thermostats = all.filter(({ domain }) => domain === 'climate');
  const windows = lasting.filter((entity) => entity.deviceClass === 'window' && isOpen(entity));
  const draughts = windows.flatMap((entity): Occasion[] => {
    // A room with no thermostat of its own is heated by the home's.
    const own = thermostats.filter(({ areaId }) => areaId && areaId === entity.areaId);
    const heater = (own.length > 0 ? own : thermostats).find(isHeating);
    const remedy = heater && own.length > 0 ? { remedy: 'off' as const, entity: heater } : undefined;
    return heater ? [{ kind: 'window', why: 'heating', entity, involves: [entity, heater], remedy }] : [];
  });
  return [...unlocked, ...draughts];
}

function isHeating({ state, attributes: { hvac_action } }: Entity): boolean {
  return hvac_action === undefined ? state === 'heat' : hvac_action === 'heating';
}

/** Asks Home Assistant about each device once for each time that it stays on. */
export class LongRuns {
  private known = new Map<string, { since: number; longest?: number }>();

  constructor(private readonly home: HomeClient) {}

  async occasions(now: number): Promise<Occasion[]> {
    const lasting = [...this.home.entities.values()]
      .filter(
        ({ domain, state, exposed, changedAt }) =>
          kindOf(domain).leftOn && state === 'on' && exposed && now - changedAt > MORE_MS,
      )
      .filter((entity) => roleOf(entity, this.home) === 'device');
    const fresh = lasting.filter(({ id, changedAt }) => this.known.get(id)?.since !== changedAt).slice(0, 50);
    const span = { start: now - HISTORY_MS, end: now };
    const history = await readHistory(
      this.home,
      fresh.map(({ id }) => id),
      span,
      AbortSignal.timeout(MINUTE),
    );
    for (const { id, changedAt } of fresh)
      this.known.set(id, { since: changedAt, longest: longestRun(history.get(id) ?? []) });
    return lasting.flatMap((entity): Occasion[] => {
      const { since, longest } = this.known.get(entity.id) ?? {};
      const isLong =
        since === entity.changedAt &&
        longest &&
        now - since > Math.max(TIMES_LONGER * longest, longest + MORE_MS);
      return isLong
        ? [
            {
              kind: 'long_on',
              why: 'long_on',
              entity,
              involves: [entity],
              remedy: { remedy: 'off', entity },
              usualMs: longest,
            },
          ]
        : [];
    });
  }
}

/** Undefined without enough finished runs to go by. A spell offline does not end a run. */
function longestRun(history: Point[]): number | undefined {
  const points = history
    .filter(({ state }) => state === 'on' || state === 'off')
    .filter(({ state }, at, all) => state !== all[at - 1]?.state);
  const runs = points.flatMap(({ state, at }, index) => {
    const next = points[index + 1];
    return state === 'on' && next ? [next.at - at] : [];
  });
  return runs.length >= MIN_RUNS ? runs.reduce((a, b) => Math.max(a, b)) : undefined;
}
