import { z } from 'zod';
import { DAY } from '../../../../core/clock.ts';
import type { Entity } from '../../../../core/home.ts';
import { type Tool, ToolError } from '../../../../core/tool-server.ts';
import { isMeter } from '../../../../home/actions/values.ts';
import { kindOf } from '../../../../home/kinds/index.ts';
import { isPrivate } from '../../../../home/policy/classes.ts';
import {
  type Period,
  type Point,
  periods,
  readAttributeHistory,
  readHistory,
  readStatistics,
  type Statistic,
} from '../recorder.ts';
import { localTime, type Row, rounded, shownState } from '../rows.ts';
import { SPAN_HELP, type Span, spanOf } from '../span.ts';
import { extentOf, minutesByState, overall, thinned } from '../summaries.ts';
import { type Access, entitiesNamed, entityIds, homeTool, type Visit } from './access.ts';

const MOST_ENTITIES = 20;
const MOST_DAYS: Record<Period, number> = { '5minute': 10, hour: 92, day: 1100, week: 3700, month: 3700 };

export const recorded = { effect: 'read', group: 'history', deadlineSeconds: 25 } as const;

export function spanFields(start: string): {
  start: z.ZodDefault<z.ZodString>;
  end: z.ZodOptional<z.ZodString>;
} {
  return { start: z.string().default(start).describe(SPAN_HELP), end: z.string().optional() };
}

export function boundsOf({ home }: Visit, { start, end }: Span): Row {
  return { from: localTime(home, start), to: localTime(home, end) };
}

export function historyTool(access: Access): Tool {
  return homeTool(access, {
    ...recorded,
    name: 'get_history',
    description:
      'Recent states: the range and course of a reading, or when and how long a device was on. Kept about 10 days.',
    input: z.object({
      entity_id: entityIds,
      ...spanFields('24h'),
      points: z.number().int().min(1).max(5000).default(24).describe('The most rows for each entity'),
    }),
    async run(request, visit) {
      const entities = entitiesNamed(visit, request.entity_id, MOST_ENTITIES);
      const span = spanOf(request, visit.now, visit.home.timeZone);
      const history = await readHistory(
        visit.home,
        entities.map(({ id }) => id),
        span,
        visit.signal,
      );
      const rows = await Promise.all(
        entities.map(async (entity) => ({
          id: entity.id,
          name: entity.name,
          ...courseOf(visit, entity, history.get(entity.id) ?? [], span, request.points),
          ...(await temperaturesOf(visit, entity, span, request.points)),
        })),
      );
      return { data: { ...boundsOf(visit, span), entities: rows }, private: entities.some(isPrivate) };
    },
  });
}

function courseOf({ home }: Visit, entity: Entity, points: Point[], asked: Span, most: number): Row {
  const [first] = points;
  if (!first) return { note: 'Nothing was recorded.' };
  const span = { start: first.at, end: asked.end };
  const recorded_since = first.at > asked.start ? localTime(home, first.at) : undefined;
  const shown = (some: Point[]): unknown[] =>
    some.map(({ at, state }) => [localTime(home, at), shownState(home, entity, state)]);
  const { unit_of_measurement: unit, state_class } = entity.attributes;
  const extent = unit || state_class ? extentOf(points, span) : undefined;
  if (extent) {
    const means = (): unknown[] =>
      thinned(points, span, most).map(([at, mean]) => [localTime(home, at), mean]);
    return { recorded_since, unit, ...extent, points: points.length > most ? means() : shown(points) };
  }
  const minutes = [...minutesByState(points, span)].map(([state, total]) => [
    shownState(home, entity, state),
    total,
  ]);
  return {
    recorded_since,
    changes: points.length - 1,
    minutes: Object.fromEntries(minutes.slice(0, most)),
    points: shown(points.slice(-most)),
  };
}

/** What a thermostat measured, and what it was set to. */
async function temperaturesOf(visit: Visit, entity: Entity, span: Span, most: number): Promise<Row> {
  const { home, signal } = visit;
  const { thermal, readings = {}, ranges = {} } = kindOf(entity.domain);
  if (!thermal) return {};
  const keys = [readings.temperature, readings.target_temperature, ranges.target_temperature].flatMap(
    (key) => key ?? [],
  );
  const histories = await readAttributeHistory(home, entity.id, keys, span, signal);
  const asSensor = { ...entity, attributes: { unit_of_measurement: home.temperatureUnit } };
  const courses = histories.flatMap((points, at) => {
    const key = keys[at] === readings.target_temperature ? 'target_temperature' : keys[at];
    return extentOf(points, span) ? [[key, courseOf(visit, asSensor, points, span, most)]] : [];
  });
  return Object.fromEntries(courses);
}

export function statisticsTool(access: Access): Tool {
  return homeTool(access, {
    ...recorded,
    name: 'get_statistics',
    description:
      'Long-term totals of meters (energy, water) or means of sensors, compared with the same stretch just before.',
    input: z.object({
      entity_id: entityIds.optional().describe('Without it, every energy meter'),
      ...spanFields('7d'),
      period: z.enum(periods).default('day'),
    }),
    cacheSeconds: 60,
    async run({ entity_id, period, ...times }, visit) {
      const { home, signal } = visit;
      const entities = entity_id ? entitiesNamed(visit, entity_id, MOST_ENTITIES) : energyMeters(visit);
      const span = spanOf(times, visit.now, home.timeZone);
      const days = (span.end - span.start) / DAY;
      if (days > MOST_DAYS[period])
        throw new ToolError(
          'bad_input',
          `Period ${period} covers at most ${MOST_DAYS[period]} days. Use a longer one.`,
        );
      // Home Assistant widens a span to whole periods, so totals come from finer ones.
      const fine = period === '5minute' ? period : days > 32 ? 'day' : 'hour';
      const read = (over: Span, by: Period): Promise<Map<string, Statistic[]>> =>
        readStatistics(
          home,
          entities.map(({ id }) => id),
          over,
          by,
          signal,
        );
      const [rows, current, previous] = await Promise.all([
        read(span, period),
        read(span, fine),
        read(span.previous, fine),
      ]);
      const format = period === 'hour' || period === '5minute' ? undefined : 'yyyy-MM-dd';
      const described = entities.map((entity): Row => {
        const { id, name, attributes } = entity;
        const counts = isMeter(entity);
        const valuesOf = ({ change, mean, min, max }: Statistic): unknown[] =>
          (counts ? [change] : [mean, min, max]).map((value) => (value == null ? null : rounded(value)));
        return {
          id,
          name,
          unit: attributes.unit_of_measurement,
          ...compare(current.get(id) ?? [], previous.get(id) ?? [], counts),
          columns: counts ? ['start', 'used'] : ['start', 'mean', 'min', 'max'],
          rows: rows.get(id)?.map((row) => [localTime(home, row.start, format), ...valuesOf(row)]),
        };
      });
      return {
        data: { ...boundsOf(visit, span), previous: boundsOf(visit, span.previous), entities: described },
        private: entities.some(isPrivate),
      };
    },
  });
}

function energyMeters({ home, sight }: Visit): Entity[] {
  const meters = [...home.entities.values()].filter(
    (entity) => entity.deviceClass === 'energy' && entity.attributes.state_class && sight(entity),
  );
  if (meters.length === 0)
    throw new ToolError('bad_input', 'This home has no energy meter. Give an entity_id.');
  return meters;
}

function compare(current: Statistic[], previous: Statistic[], counts: boolean): Row {
  const [now, before] = [current, previous].map((rows) => overall(rows, counts ? 'change' : 'mean'));
  if (now === undefined) return { note: 'No statistics for this stretch. Try get_history.' };
  const own = { [counts ? 'total' : 'mean']: now };
  if (before === undefined) return own;
  const difference_pct = counts && before > 0 ? Math.round((100 * (now - before)) / before) : undefined;
  const note =
    previous.length < 0.9 * current.length ? 'The earlier stretch is only partly recorded.' : undefined;
  return { ...own, previous: before, difference: rounded(now - before), difference_pct, note };
}
