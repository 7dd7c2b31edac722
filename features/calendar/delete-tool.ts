import { DateTime } from 'luxon';
import { z } from 'zod';
import type { Entity } from '../../core/home.ts';
import { defineTool, type Tool, type ToolContext, ToolError } from '../../core/tool-server.ts';
import { t } from '../../core/translate.ts';
import type { Host } from '../host.ts';
import { localText } from './agenda.ts';
import { wordEvent } from './wording.ts';

/** Home Assistant's bit for deleting. */
const DELETES = 2;

const input = z.object({
  entity_id: z.string(),
  summary: z.string().describe('Its exact title'),
  start: z
    .string()
    .regex(/^\d{4}-\d\d-\d\d( \d\d:\d\d)?$/)
    .describe('2027-03-01 14:00, or the date of a whole day'),
});
type Args = z.infer<typeof input>;

const edge = z.object({ date: z.string().optional(), dateTime: z.string().optional() });
const text = z.string().nullish();
const stored = z.array(
  z.object({
    summary: z.string(),
    start: edge,
    end: edge,
    uid: text,
    recurrence_id: text,
    description: text,
    location: text,
  }),
);
type Stored = z.infer<typeof stored>[number];

export function deleteEventTool(host: Host): Tool {
  const { home, clock } = host;
  const words = (key: string, { name }: Entity, args: Args, language: string): string =>
    t(language, key, {
      name,
      event: wordEvent(args, DateTime.fromMillis(clock.now(), { zone: home.timeZone }), language),
    });
  return defineTool({
    name: 'delete_event',
    group: 'agenda',
    effect: 'write',
    roles: ['admin', 'member'],
    confirm: true,
    description: 'Delete one calendar event, or one occurrence of a repeating one.',
    input,
    async summarise(args, context) {
      const calendar = await calendarOf(args, context, host);
      await firstOf(args, context, host);
      return words('calendar:delete', calendar, args, context.language);
    },
    async run(args, context) {
      const { language, signal } = context;
      const calendar = await calendarOf(args, context, host);
      const event = await firstOf(args, context, host);
      const which = {
        entity_id: calendar.id,
        uid: event.uid,
        recurrence_id: event.recurrence_id ?? undefined,
      };
      await home.send({ type: 'calendar/event/delete', ...which }, signal);
      if ((await eventsLike(args, host, signal)).some(({ uid }) => uid === event.uid))
        throw new ToolError(
          'fatal',
          'The event is still there.',
          t(language, 'calendar:still_there', { name: calendar.name }),
        );
      const again = {
        domain: 'calendar',
        service: 'create_event',
        entity_id: calendar.id,
        data: fieldsOf(event, home.timeZone),
      };
      const notice = { text: words('calendar:deleted', calendar, args, language) };
      return { data: { deleted: args.summary }, notice, undo: [{ name: 'call_service', args: again }] };
    },
  });
}

/** Whoever may add to a calendar without asking may delete from it. */
async function calendarOf(
  { entity_id }: Args,
  { person, language, signal }: ToolContext,
  { home, rights }: Host,
): Promise<Entity> {
  const calendar = home.entities.get(entity_id);
  if (calendar?.domain !== 'calendar' || !rights.sight(person)(calendar))
    throw new ToolError('bad_input', 'There is no such calendar.', t(language, 'calendar:none'));
  if (!(Number(calendar.attributes.supported_features) & DELETES))
    throw new ToolError(
      'fatal',
      'This calendar cannot delete events.',
      t(language, 'calendar:cannot_delete', { name: calendar.name }),
    );
  const steps = [{ entityId: entity_id, service: 'calendar.create_event', data: {} }];
  const { verdict, failure } = await rights.ruleOnService({ person, language, args: {}, steps, signal });
  if (verdict === 'allow') return calendar;
  throw new ToolError(
    'denied',
    'This person may not change that calendar.',
    failure?.reply ?? t(language, 'tools:denied'),
  );
}

async function firstOf(args: Args, { language, signal }: ToolContext, host: Host): Promise<Stored> {
  const [event] = await eventsLike(args, host, signal);
  if (event?.uid) return event;
  throw new ToolError(
    'bad_input',
    'No such event. Call get_calendar.',
    t(language, 'calendar:not_found', { summary: args.summary }),
  );
}

/** Only the REST API gives an event's id. */
async function eventsLike(
  { entity_id, summary, start }: Args,
  { home }: Host,
  signal: AbortSignal,
): Promise<Stored[]> {
  const day = DateTime.fromSQL(start, { zone: home.timeZone }).startOf('day');
  const query = new URLSearchParams({ start: day.toISO() ?? '', end: day.plus({ days: 1 }).toISO() ?? '' });
  const { bytes } = await home.fetch(`/api/calendars/${entity_id}?${query}`, signal);
  return stored
    .parse(JSON.parse(String(bytes)))
    .filter((event) => event.summary === summary && timeOf(event.start, home.timeZone) === start);
}

function timeOf({ date, dateTime = '' }: Stored['start'], zone: string): string {
  return date ?? localText(DateTime.fromISO(dateTime, { zone }));
}

function fieldsOf({ summary, start, end, description, location }: Stored, zone: string): object {
  const kind = start.date ? 'date' : 'date_time';
  return {
    summary,
    [`start_${kind}`]: timeOf(start, zone),
    [`end_${kind}`]: timeOf(end, zone),
    description: description || undefined,
    location: location || undefined,
  };
}
