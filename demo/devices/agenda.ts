import { DateTime } from 'luxon';
import { z } from 'zod';
import { derivedId, newId } from '../../core/ids.ts';
import type { CalendarEvent, House, Patch, TodoItem } from '../house.ts';
import { ApiError } from '../house.ts';
import { query, refuse, type Services, service } from './service.ts';

const status = z.enum(['needs_action', 'completed']);
const optionalText = z.string().optional();
const details = { due_date: optionalText, due_datetime: optionalText, description: optionalText };

function itemsOf(house: House, id: string): TodoItem[] {
  return house.lists.get(id) ?? [];
}

function holding(items: TodoItem[]): Patch {
  const open = items.filter((item) => item.status === 'needs_action');
  return { state: String(open.length), attributes: { todo_items: items } };
}

function find(items: TodoItem[], name: string): TodoItem {
  const found = items.find(({ uid, summary }) => uid === name || summary === name);
  return found ?? refuse(`Unable to find to-do list item: ${name}`);
}

export const todo: Services = {
  add_item: service(
    { item: z.string().trim().min(1), ...details },
    ({ id }, { item, due_date, due_datetime, description }, { house }) =>
      holding([
        ...itemsOf(house, id),
        { uid: newId(), summary: item, status: 'needs_action', due: due_date ?? due_datetime, description },
      ]),
    1,
  ),
  update_item: service(
    { item: z.string(), rename: optionalText, status: status.optional(), ...details },
    ({ id }, data, { house }) => {
      const old = find(itemsOf(house, id), data.item);
      const updated = {
        uid: old.uid,
        summary: data.rename ?? old.summary,
        status: data.status ?? old.status,
        due: data.due_date ?? data.due_datetime ?? old.due,
        description: data.description ?? old.description,
      };
      return holding(itemsOf(house, id).map((item) => (item === old ? updated : item)));
    },
    4,
  ),
  remove_item: service(
    { item: z.union([z.string(), z.array(z.string())]) },
    ({ id }, data, { house }) => {
      const gone = [data.item].flat().map((name) => find(itemsOf(house, id), name));
      return holding(itemsOf(house, id).filter((item) => !gone.includes(item)));
    },
    2,
  ),
  remove_completed_items: service(
    {},
    ({ id }, _, { house }) => holding(itemsOf(house, id).filter((item) => item.status !== 'completed')),
    2,
  ),
  get_items: query({ status: z.union([status, z.array(status)]).optional() }, ({ id }, data, { house }) => ({
    items: itemsOf(house, id).filter((item) => !data.status || data.status.includes(item.status as never)),
  })),
};

function moment(house: House, text: string): DateTime {
  const time = DateTime.fromISO(text.replace(' ', 'T'), { zone: house.timeZone });
  return time.isValid ? time : refuse(`Invalid datetime specified: ${text}`);
}

export function eventsBetween(house: House, id: string, start: string, end: string): CalendarEvent[] {
  const [from, to] = [moment(house, start), moment(house, end)];
  return (house.calendars.get(id) ?? [])
    .filter((event) => moment(house, event.start) < to && moment(house, event.end) > from)
    .sort((a, b) => +moment(house, a.start) - +moment(house, b.start));
}

export function uidOf({ summary, start }: CalendarEvent): string {
  return derivedId(summary, start);
}

export function deleteEvent(house: House, id: string, uid: string): void {
  if (!(Number(house.states.get(id)?.attributes.supported_features) & 2))
    refuse('Calendar does not support event deletion');
  house.patch(id, {
    attributes: { events: house.calendars.get(id)?.filter((event) => uidOf(event) !== uid) },
  });
}

export const calendar: Services = {
  create_event: service(
    {
      summary: z.string(),
      description: optionalText,
      location: optionalText,
      start_date: optionalText,
      end_date: optionalText,
      start_date_time: optionalText,
      end_date_time: optionalText,
    },
    ({ id }, { start_date, end_date, start_date_time, end_date_time, ...event }, { house }) => {
      const [from, to] = [start_date_time, end_date_time].map(
        (text) => /[+-]\d\d:\d\d$|Z$/.exec(text ?? '')?.[0],
      );
      if (from !== to) throw new ApiError('invalid_format', 'Expected all values to have the same timezone');
      const exact = (text?: string): string | null | undefined =>
        text && moment(house, text).toISO({ suppressMilliseconds: true });
      const [start, end] = [start_date ?? exact(start_date_time), end_date ?? exact(end_date_time)];
      if (!start || !end || moment(house, end) <= moment(house, start))
        refuse('Expected a start before the end');
      return { attributes: { events: [...(house.calendars.get(id) ?? []), { ...event, start, end }] } };
    },
    1,
  ),
  get_events: query(
    { start_date_time: z.string(), end_date_time: z.string() },
    ({ id }, data, { house }) => ({
      events: eventsBetween(house, id, data.start_date_time, data.end_date_time),
    }),
  ),
};

const SKIES = ['partlycloudy', 'cloudy', 'rainy', 'partlycloudy', 'sunny'];
const FORECASTS = { daily: [7, 24], twice_daily: [14, 12], hourly: [48, 1] } as const;

export const weather: Services = {
  get_forecasts: query(
    { type: z.enum(['daily', 'hourly', 'twice_daily']) },
    (entity, { type }, { house }) => {
      const [length, hours] = FORECASTS[type];
      const now = DateTime.fromMillis(house.clock.now(), { zone: house.timeZone }).startOf('hour');
      const first = type === 'hourly' ? now : now.set({ hour: 12 });
      const forecast = Array.from({ length }, (_, at) => {
        const day = Math.floor((at * hours) / 24);
        const condition = day === 0 ? entity.state : SKIES[day % SKIES.length];
        const temperature = Math.round(Number(entity.attributes.temperature ?? 15) + 3 * Math.sin(at / 3));
        return {
          datetime: first
            .plus({ hours: at * hours })
            .toUTC()
            .toISO({ suppressMilliseconds: true }),
          condition,
          temperature,
          templow: type === 'hourly' ? undefined : temperature - 6,
          precipitation: condition === 'rainy' ? 4.2 : 0,
          precipitation_probability: condition === 'rainy' ? 80 : 10,
        };
      });
      return { forecast };
    },
  ),
};
