import type { Entity, Sight } from '../../../core/home.ts';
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
      .filter((point, at, all) => point.state !== all[at - 1]?.state);
  return new Map(ids.map((id) => [id, pointsOf(id)]));
}

/** Long-term statistics of entities that the caller has already checked. Days, weeks and months are the home's own. */
export async function readStatistics(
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
        kind: domain === 'automation' || domain === 'script' ? domain : 'device',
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
      state: row.state,
      cause: causeOf(row),
      userId: row.context_user_id,
    };
  });
}
