import { DateTime } from 'luxon';
import { z } from 'zod';
import type { Entity } from '../../../../core/home.ts';
import { type Tool, ToolError } from '../../../../core/tool-server.ts';
import { ask, type CalendarEvent, readEvents, readTodoItems } from '../agenda.ts';
import { localised, localTime, type Row, readingOf } from '../rows.ts';
import { spanOf } from '../span.ts';
import { type Access, entitiesOf, entityIds, homeTool, type Visit } from './access.ts';
import { boundsOf } from './history.ts';

const agenda = { effect: 'read', group: 'agenda' } as const;
/** In the order of their feature bits. */
const FORECASTS = ['daily', 'hourly', 'twice_daily'] as const;
const FORECAST_COLUMNS = [
  'condition',
  'temperature',
  'templow',
  'precipitation',
  'precipitation_probability',
  'wind_speed',
  'humidity',
];

/** One list being offline must not hide the others. */
function forEach(entities: Entity[], read: (entity: Entity) => Promise<Row>): Promise<Row[]> {
  const describe = async (entity: Entity): Promise<Row> => ({
    id: entity.id,
    name: entity.name,
    ...(entity.state === 'unavailable' ? { state: 'offline' } : await read(entity)),
  });
  return Promise.all(entities.map(describe));
}

export function forecastTool(access: Access): Tool {
  return homeTool(access, {
    ...agenda,
    name: 'get_forecast',
    description: 'The weather now and ahead.',
    input: z.object({ entity_id: z.string().optional(), type: z.enum(FORECASTS).default('daily') }),
    cacheSeconds: 300,
    async run({ entity_id, type }, visit) {
      const [weather] = entitiesOf(visit, 'weather', entity_id);
      const [data] = await forEach([weather], () => forecastOf(visit, weather, type));
      return { data };
    },
  });
}

async function forecastOf(visit: Visit, weather: Entity, wanted: (typeof FORECASTS)[number]): Promise<Row> {
  const { supported_features = 7, precipitation_unit, wind_speed_unit } = weather.attributes;
  const offered = FORECASTS.filter((_, bit) => Number(supported_features) & (1 << bit));
  const type = offered.includes(wanted) ? wanted : offered[0];
  const now = readingOf(visit, weather);
  if (!type) return { now, note: 'This entity gives no forecast.' };
  const answer = await ask<{ forecast: Row[] }>(
    visit.home,
    'weather.get_forecasts',
    weather.id,
    { type },
    visit.signal,
  );
  const rows = answer?.forecast.slice(0, 24) ?? [];
  const columns = FORECAST_COLUMNS.filter((column) => rows.some((row) => row[column] != null));
  const timeOf = (row: Row): string =>
    localTime(
      visit.home,
      Date.parse(String(row.datetime)),
      type === 'daily' ? 'ccc yyyy-MM-dd' : 'ccc HH:mm',
    );
  return {
    now,
    type,
    precipitation_unit,
    wind_speed_unit,
    columns: ['time', ...columns],
    rows: rows.map((row) => [timeOf(row), ...columns.map((column) => row[column] ?? null)]),
  };
}

export function todoTool(access: Access): Tool {
  return homeTool(access, {
    ...agenda,
    name: 'get_todo_items',
    description:
      'Shopping and to-do lists. To change one, call_service todo add_item, remove_item {item} or update_item {item, status: completed}.',
    input: z.object({
      entity_id: entityIds.optional(),
      status: z.enum(['needs_action', 'completed', 'all']).default('needs_action'),
    }),
    async run({ entity_id, status }, visit) {
      const { home, signal } = visit;
      const lists = await forEach(entitiesOf(visit, 'todo', entity_id), async ({ id }) => ({
        items: (await readTodoItems(home, id, signal))
          .filter((item) => status === 'all' || item.status === status)
          .map((item) => ({
            item: item.summary,
            done: item.status === 'completed' || undefined,
            due: localised(home, item.due ?? undefined),
            description: item.description || undefined,
          })),
      }));
      return { data: { lists } };
    },
  });
}

export function calendarTool(access: Access): Tool {
  return homeTool(access, {
    ...agenda,
    name: 'get_calendar',
    description:
      'Calendar events. To add one, call_service calendar create_event {summary, start_date_time, end_date_time}.',
    input: z.object({
      entity_id: entityIds.optional(),
      start: z.string().default('7d').describe('today, tomorrow, this_week, next_week, 30d, or a local date'),
      end: z.string().optional(),
    }),
    async run({ entity_id, ...times }, visit) {
      const { home, signal } = visit;
      const span = spanOf(times, visit.now, home.timeZone, 'future');
      if (DateTime.fromMillis(span.start).plus({ years: 2 }).toMillis() < span.end)
        throw new ToolError('bad_input', 'Ask for at most two years.');
      const calendars = await forEach(entitiesOf(visit, 'calendar', entity_id), async ({ id }) => ({
        events: (await readEvents(home, id, span, signal)).map((event) => eventOf(event, home.timeZone)),
      }));
      return { data: { ...boundsOf(visit, span), calendars } };
    },
  });
}

function eventOf({ summary, start, end, location, description }: CalendarEvent, zone: string): Row {
  const [from, to] = [
    DateTime.fromISO(start, { zone, locale: 'en' }),
    DateTime.fromISO(end, { zone, locale: 'en' }),
  ];
  const details = { location: location || undefined, description: description?.slice(0, 300) || undefined };
  if (start.includes('T')) {
    return {
      summary,
      start: from.toFormat('ccc yyyy-MM-dd HH:mm'),
      end: to.toFormat(from.hasSame(to, 'day') ? 'HH:mm' : 'ccc yyyy-MM-dd HH:mm'),
      ...details,
    };
  }
  const lastDay = to.minus({ days: 1 });
  return {
    summary,
    all_day: from.toFormat('ccc yyyy-MM-dd'),
    last_day: lastDay > from ? lastDay.toFormat('ccc yyyy-MM-dd') : undefined,
    ...details,
  };
}
