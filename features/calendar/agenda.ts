import type { DateTime } from 'luxon';
import { z } from 'zod';
import type { Scope } from '../../agent/feature.ts';
import { bullets } from '../../agent/resolver/wording.ts';
import { wordSpace } from '../../core/language.ts';
import type { Reply } from '../../core/reply.ts';
import { t } from '../../core/translate.ts';
import { wordsOf } from '../../language/words.ts';
import { wordEvent } from './wording.ts';

const time = z.string().optional();
const found = z.object({
  calendars: z.array(
    z.object({
      id: z.string(),
      name: z.string(),
      events: z
        .array(z.object({ summary: z.string(), start: time, end: time, all_day: time, last_day: time }))
        .optional(),
    }),
  ),
});

export interface Entry {
  entity_id: string;
  summary: string;
  start: string;
  /** Its end, or the last of its whole days. */
  last: string;
}

export interface Stretch {
  start: DateTime;
  end: DateTime;
}

export function localText(time: DateTime): string {
  return time.toFormat('yyyy-MM-dd HH:mm', { locale: 'en' });
}

/** In order, with the names of calendars that are offline. Undefined if none could be asked. */
export async function entriesIn(
  { start, end }: Stretch,
  scope: Scope,
  entity_id?: string[],
): Promise<{ entries: Entry[]; offline: string[] } | undefined> {
  const [outcome] = await scope.act([
    { name: 'get_calendar', args: { entity_id, start: localText(start), end: localText(end) } },
  ]);
  const calendars = found.safeParse(outcome?.data).data?.calendars;
  const entries = calendars?.flatMap(({ id, events = [] }) =>
    // The tool writes the weekday first, and no date for an end on the same day.
    events.map(({ summary, all_day = '', start = all_day, last_day = start, end = last_day }) => ({
      entity_id: id,
      summary,
      start: start.slice(4),
      last: end.includes('-') ? end.slice(4) : start.slice(4, -end.length) + end,
    })),
  );
  const offline = calendars?.flatMap(({ name, events }) => (events ? [] : name)) ?? [];
  return entries && { entries: entries.sort((a, b) => a.start.localeCompare(b.start)), offline };
}

/** Those whose title has every word of the name. */
export function called(name: string, entries: Entry[]): Entry[] {
  const wanted = wordsOf(name).map(({ text }) => text);
  return entries.filter(({ summary }) => {
    const words = wordsOf(summary).map(({ text }) => text);
    return wanted.length > 0 && wanted.every((word) => words.includes(word));
  });
}

export function wordEntries(entries: Entry[], now: DateTime, language: string): string {
  const lines = entries.map((entry) => wordEvent(entry, now, language));
  return lines.length > 1 ? bullets(language, lines) : (lines[0] ?? '');
}

/** What is on in a stretch, or else in the next seven days. Undefined when the calendars cannot be read. */
export async function agenda(
  stretch: Stretch | undefined,
  now: DateTime,
  scope: Scope,
  { ids, asks }: { ids?: string[]; asks?: 'free' | 'busy' } = {},
): Promise<Reply | undefined> {
  const { language } = scope.turn;
  const read = await entriesIn(stretch ?? { start: now, end: now.plus({ days: 7 }) }, scope, ids);
  if (!read) return undefined;
  const offline = read.offline.map((name) => t(language, 'resolver:list.offline', { name }));
  const lines = read.entries.map((entry) => wordEvent(entry, now, language));
  const text = [lines.length > 0 && bullets(language, lines), ...offline].filter(Boolean).join('\n\n');
  const listed = text || t(language, `calendar:${stretch ? emptyKeyOf(stretch, now) : 'empty_week'}`);
  if (!asks || !stretch || offline.length > 0) return { text: listed };
  const verdict = t(language, `calendar:${asks}.${takenOf(stretch, read.entries)}`);
  return { text: [verdict, listed].join(text ? '\n' : wordSpace(language)) };
}

/** How much of a stretch is taken. What lasts all day, such as bin day, may leave it free. */
function takenOf({ start, end }: Stretch, entries: Entry[]): 'none' | 'all_day' | 'part' | 'whole' {
  const timed = entries.filter((entry) => entry.start.includes(' '));
  if (timed.length === 0) return entries.length > 0 ? 'all_day' : 'none';
  const covers = (entry: Entry): boolean => entry.start <= localText(start) && entry.last >= localText(end);
  return timed.some(covers) ? 'whole' : 'part';
}

function emptyKeyOf({ start, end }: Stretch, now: DateTime): string {
  const day = ['today', 'tomorrow'].find((_, days) => {
    const midnight = now.plus({ days }).startOf('day');
    return +start === +midnight && +end === +midnight.plus({ days: 1 });
  });
  return day ? `empty_${day}` : 'empty';
}

/** For a briefing. */
export async function agendaOf(now: DateTime, scope: Scope): Promise<Reply | undefined> {
  const read = await entriesIn({ start: now, end: now.plus({ days: 1 }).startOf('day') }, scope);
  return read && { text: wordEntries(read.entries, now, scope.turn.language) };
}
