import { DateTime } from 'luxon';
import { HOUR } from '../../../core/clock.ts';
import type { Entity, Sight } from '../../../core/home.ts';
import { runsActions } from '../../../home/automations.ts';
import { withoutPassword } from '../../../home/secrets.ts';
import type { HomeClient } from './client.ts';
import type { Span } from './span.ts';

/** The recorder searches a database, often on an SD card. */
const PATIENCE = 4;

export const periods = ['5minute', 'hour', 'day', 'week', 'month'] as const;
export type Period = (typeof periods)[number];

export interface Point {
  at: number;
  state: string;
}

/** A meter has `change`; a measurement has the rest. */
export interface Statistic extends Span {
  change?: number | null;
  mean?: number | null;
  min?: number | null;
  max?: number | null;
}

export interface Cause {
  kind: 'automation' | 'script' | 'device' | 'user';
  /** Absent when the reader may not see it, or when a user has no person. */
  entity?: Entity;
}

export interface LogEntry {
  at: number;
  entity: Entity;
  /** Absent for the run of an automation or script. */
  state?: string;
  cause?: Cause;
  /** The Home Assistant user behind it. Hearth's own actions carry the user of its token. */
  userId?: string;
}

interface LogRow {
  when: number;
  entity_id?: string;
  state?: string;
  context_user_id?: string;
  context_entity_id?: string;
}

function timesOf({ start, end }: Span): Record<string, string> {
  return { start_time: new Date(start).toISOString(), end_time: new Date(end).toISOString() };
}

/** The states of entities that the caller has already checked, from the one that held at the start. */
export async function readHistory(
  home: HomeClient,
  ids: string[],
  span: Span,
  signal: AbortSignal,
): Promise<Map<string, Point[]>> {
  if (ids.length === 0) return new Map();
  const rows = await home.send<Record<string, { s: string; lu: number; lc?: number }[]>>(
    {
      type: 'history/history_during_period',
      ...timesOf(span),
      entity_ids: ids,
      minimal_response: true,
      no_attributes: true,
    },
    signal,
    PATIENCE,
  );
  const pointsOf = (id: string): Point[] =>
    (rows[id] ?? [])
      .map(({ s, lu }) => ({ at: Math.max(span.start, Math.round(lu * 1000)), state: s }))
      .filter((point, at, all) => point.state !== all[at - 1]?.state)
      .map(({ at, state }) => ({ at, state: withoutPassword(state, home.entities.get(id)?.attributes) }));
  return new Map(ids.map((id) => [id, pointsOf(id)]));
}

/** By attribute, the values that one entity had: a thermostat's state is only its mode. */
export async function readAttributeHistory(
  home: HomeClient,
  id: string,
  keys: string[],
  span: Span,
  signal: AbortSignal,
): Promise<Point[][]> {
  const rows = await home.send<Record<string, { a?: Record<string, unknown>; lu: number }[]>>(
    {
      type: 'history/history_during_period',
      ...timesOf(span),
      entity_ids: [id],
      significant_changes_only: false,
    },
    signal,
    PATIENCE,
  );
  return keys.map((key) =>
    (rows[id] ?? [])
      .map(({ a, lu }) => ({
        at: Math.max(span.start, Math.round(lu * 1000)),
        state: String(a?.[key] ?? 'unknown'),
      }))
      .filter((point, at, all) => point.state !== all[at - 1]?.state),
  );
}

/**
 * Long-term statistics of entities that the caller has already checked. Days, weeks and months are the home's own.
 * Home Assistant compiles an hour once it is over, so the running one is made up from its five-minute rows.
 */
export async function readStatistics(
  home: HomeClient,
  ids: string[],
  span: Span,
  period: Period,
  signal: AbortSignal,
): Promise<Map<string, Statistic[]>> {
  const read = (over: Span, by: Period): Promise<Map<string, Statistic[]>> =>
    readCompiled(home, ids, over, by, signal);
  if (period === '5minute') return read(span, period);
  const lately = { start: Math.max(span.start, (Math.floor(span.end / HOUR) - 1) * HOUR), end: span.end };
  const [rows, hours, minutes] = await Promise.all([
    read(span, period),
    read(lately, 'hour'),
    read(lately, '5minute'),
  ]);
  for (const [id, own] of rows) {
    const compiledUntil = hours.get(id)?.at(-1)?.end ?? 0;
    const running = (minutes.get(id) ?? []).filter(({ start }) => start >= compiledUntil);
    for (const part of running) addPart(own, part, period, home.timeZone);
  }
  return rows;
}

function addPart(rows: Statistic[], part: Statistic, period: Exclude<Period, '5minute'>, zone: string): void {
  const row = rows.at(-1);
  if (!row || row.end <= part.start) {
    // Hours are counted in UTC, even where the home's clock is half an hour off.
    const start = DateTime.fromMillis(part.start, { zone: period === 'hour' ? 'utc' : zone }).startOf(period);
    rows.push({ ...part, start: +start, end: +start.plus({ [period]: 1 }) });
    return;
  }
  const share = (part.end - part.start) / (part.end - row.start);
  if (part.change != null) row.change = (row.change ?? 0) + part.change;
  if (part.mean != null) row.mean = (row.mean ?? part.mean) * (1 - share) + part.mean * share;
  if (part.min != null) row.min = Math.min(row.min ?? Infinity, part.min);
  if (part.max != null) row.max = Math.max(row.max ?? -Infinity, part.max);
}

async function readCompiled(
  home: HomeClient,
  ids: string[],
  span: Span,
  period: Period,
  signal: AbortSignal,
): Promise<Map<string, Statistic[]>> {
  if (ids.length === 0) return new Map();
  const rows = await home.send<Record<string, Statistic[]>>(
    {
      type: 'recorder/statistics_during_period',
      ...timesOf(span),
      statistic_ids: ids,
      period,
      types: ['change', 'mean', 'min', 'max'],
    },
    signal,
    PATIENCE,
  );
  // Home Assistant also returns the period that begins at the end.
  return new Map(ids.map((id) => [id, (rows[id] ?? []).filter(({ start }) => start < span.end)]));
}

/** What happened to `ids`, or to everything, oldest first. Holds and names only what `sight` allows. */
export async function readLogbook(
  home: HomeClient,
  sight: Sight,
  ids: string[] | undefined,
  span: Span,
  signal: AbortSignal,
): Promise<LogEntry[]> {
  if (ids?.length === 0) return [];
  const rows = await home.send<LogRow[]>(
    { type: 'logbook/get_events', ...timesOf(span), entity_ids: ids },
    signal,
    PATIENCE,
  );
  const seen = (entity: Entity | undefined): Entity | undefined =>
    entity && sight(entity) ? entity : undefined;
  const people = [...home.entities.values()].filter(({ domain }) => domain === 'person');
  const causeOf = ({
    entity_id,
    context_entity_id: source,
    context_user_id: user,
  }: LogRow): Cause | undefined => {
    if (source && source !== entity_id) {
      const domain = source.split('.')[0];
      return {
        kind: runsActions(domain) ? domain : 'device',
        entity: seen(home.entities.get(source)),
      };
    }
    return user
      ? { kind: 'user', entity: seen(people.find(({ attributes }) => attributes.user_id === user)) }
      : undefined;
  };
  return rows.flatMap((row) => {
    const entity = seen(home.entities.get(row.entity_id ?? ''));
    if (!entity || (ids && !ids.includes(entity.id))) return [];
    return {
      at: Math.round(row.when * 1000),
      entity,
      state: row.state && withoutPassword(row.state, entity.attributes),
      cause: causeOf(row),
      userId: row.context_user_id,
    };
  });
}
