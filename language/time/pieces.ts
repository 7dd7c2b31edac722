import { FixedOffsetZone, IANAZone } from 'luxon';
import { numberIn } from '../numbers.ts';
import type { Groups } from '../patterns.ts';
import {
  type ClockTime,
  EVERY_DAY,
  type Length,
  type Part,
  type SunEvent,
  secondsOf,
  type TimeWords,
  type Unit,
} from './time-words.ts';
import { CITIES, type Piece, type Vocabulary } from './vocabulary.ts';

const UNITS: Record<string, [Unit, number]> = { quarter: ['minute', 15], fortnight: ['week', 2] };
const SECONDS: Record<string, number> = { second: 1, minute: 60, hour: 3600, day: 86_400, week: 604_800 };
const MONTHS: Record<string, number> = { month: 1, year: 12 };

type Reader = (groups: Groups, words: Vocabulary) => TimeWords | undefined;

/** Each gives undefined for what looks like a time and is none, such as "25:00". */
const READERS: Record<Piece, Reader> = {
  delay: lengthAs('delay'),
  ago: lengthAs('ago'),
  recent: lengthAs('recent'),
  span: lengthAs('span'),
  offset(groups, words) {
    const length = readLength(groups, words);
    return length && { offset: secondsOf(length) * (groups.before ? -1 : 1) };
  },
  every: readEvery,
  days: (groups, words) => ({ days: readDays(groups, words) }),
  except: (groups, words) => ({ except: readDays(groups, words) }),
  nth(groups, words) {
    const nth = groups.final ? -1 : readOrdinal(groups.nth, words);
    const days = [readWeekday(groups.day, words)];
    return nth && nth <= 5 ? { nth, days, every: { unit: 'month', count: 1 } } : undefined;
  },
  times: ({ count }) => ({ times: numberIn(count) }),
  date: readDate,
  day: ({ day }, words) => ({ daysAhead: Number(words.lookUp(words.file.days, day)) }),
  weekday: ({ day, step }, words) => ({
    weekday: readWeekday(day, words),
    stretch: step ? { of: 'week', ahead: Number(words.lookUp(words.file.steps, step)) } : undefined,
  }),
  stretch: ({ of, weekend, step }, words) => ({
    stretch: {
      of: weekend ? 'weekend' : (words.lookUp(words.file.units, of) as 'week' | 'month' | 'year'),
      ahead: Number(words.lookUp(words.file.steps, step) ?? 0),
    },
  }),
  range(groups, words) {
    const { lasthour: hour, lastminute: minute, lasthalf: half } = groups;
    const [first, last] = [readClock(groups, words), readClock({ hour, minute, half }, words)];
    if (!first || !last) return undefined;
    const isBare = ![groups.minute, groups.half, minute, half].some(Boolean);
    return { from: { clock: first }, until: { clock: isBare ? { ...last, bare: true } : last } };
  },
  clock(groups, words) {
    const clock = readClock(groups, words);
    return clock && { clock };
  },
  part: () => ({}),
  sun: ({ sun, rising }, words) => ({
    sun: (words.lookUp(words.file.sun, sun) as SunEvent | undefined) ?? (rising ? 'sunrise' : 'sunset'),
  }),
  zone(groups, words) {
    const zone = readZone(groups, words);
    return zone ? { zone } : undefined;
  },
  now: () => ({ now: true }),
  vague: () => undefined,
};

/** What one match of a piece's pattern says. Any piece may name a part of the day besides. */
export function readPiece(piece: Piece, groups: Groups, words: Vocabulary): TimeWords {
  const read = READERS[piece](groups, words);
  if (!read) return { vague: true };
  const time = { ...read, part: words.lookUp(words.file.parts, groups.part) as Part | undefined };
  return Object.fromEntries(Object.entries(time).filter(([, value]) => value !== undefined));
}

function lengthAs(field: 'delay' | 'ago' | 'recent' | 'span'): Reader {
  return (groups, words) => {
    const length = readLength(groups, words);
    return length && { [field]: length };
  };
}

function readUnit(text: string | undefined, words: Vocabulary): [Unit, number] {
  const name = words.lookUp(words.file.units, text) ?? words.lookUp(words.file.other_units, text) ?? '';
  return UNITS[name] ?? [name as Unit, 1];
}

/** "An hour and 10 minutes" has two. "In 20" counts minutes. */
function readTerms({ length, unit, count }: Groups, words: Vocabulary): [Unit, number][] {
  if (length === undefined) {
    const [name, size] = unit === undefined ? ['minute' as const, 1] : readUnit(unit, words);
    return [[name, size * (numberIn(count) ?? 1)]];
  }
  const plain = words.file.rewrites.reduce(
    (text, [from, to]) => text.replace(words.regex(from, 'g'), to),
    length,
  );
  const units = Object.entries(words.file.units);
  // A unit such as "m" is one only after its number, so each is matched in place.
  const term = `(?<count>$number) ?(?:${units.map(([name, pattern]) => `(?<${name}>${pattern})`).join('|')})`;
  return [...plain.matchAll(words.regex(term, 'g'))].map(({ groups = {} }) => {
    const name = units.find(([each]) => groups[each])?.[0] ?? '';
    const [base, size] = UNITS[name] ?? [name as Unit, 1];
    return [base, size * (numberIn(groups.count) ?? Number.NaN)];
  });
}

function readLength(groups: Groups, words: Vocabulary): Length | undefined {
  const length = { months: 0, days: 0, seconds: 0 };
  for (const [unit, count] of readTerms(groups, words)) {
    const months = count * (MONTHS[unit] ?? 0);
    const seconds = count * (SECONDS[unit] ?? 0);
    const days = unit === 'day' || unit === 'week' ? Math.floor(seconds / 86_400) : 0;
    length.months += Math.floor(months);
    length.days += days + Math.round((months % 1) * 30);
    length.seconds += Math.round(seconds - days * 86_400);
  }
  const given = Object.entries(length).filter(([, amount]) => amount > 0);
  return given.length > 0 ? Object.fromEntries(given) : undefined;
}

function readEvery(groups: Groups, words: Vocabulary): TimeWords | undefined {
  const interval = groups.alternate ? 2 : (readOrdinal(groups.interval, words) ?? 1);
  if (groups.days) return { every: { unit: 'week', count: interval }, days: readDays(groups, words) };
  if (!groups.unit && !groups.length) return { every: { unit: 'day', count: interval } };
  const terms = readTerms(groups, words);
  const [unit, size] = terms[0] ?? ['day', 0];
  if (terms.length === 1 && Number.isInteger(size * interval))
    return size * interval > 0 ? { every: { unit, count: size * interval } } : undefined;
  const minutes = secondsOf(readLength(groups, words) ?? {}) / 60;
  const count = Math.round(groups.length ? minutes : minutes * interval);
  return count > 0 ? { every: { unit: 'minute', count } } : undefined;
}

function readOrdinal(text: string | undefined, words: Vocabulary): number | undefined {
  const named = words.lookUp(words.file.ordinals, text);
  return named ? Number(named) : numberIn(text?.match(/^[\d.]+/)?.[0] ?? text);
}

function readWeekday(text: string | undefined, words: Vocabulary): number {
  return Number(words.lookUp(words.file.weekdays, text)) + 1;
}

function readDays({ days = '', first, last }: Groups, words: Vocabulary): number[] {
  if (first) {
    const [start, end] = [readWeekday(first, words), readWeekday(last, words)];
    return EVERY_DAY.filter((day) => (day - start + 7) % 7 <= (end - start + 7) % 7);
  }
  const set = words.lookUp(words.file.day_sets, days);
  if (set) return [...set].map(Number);
  const named = [...days.matchAll(words.regex('$weekday', 'g'))].map(([name]) => readWeekday(name, words));
  return EVERY_DAY.filter((day) => named.includes(day));
}

function readDate(groups: Groups, words: Vocabulary): TimeWords | undefined {
  const written = numberIn(groups.year);
  const year = written !== undefined && written < 100 ? 2000 + written : written;
  const named = words.lookUp(words.file.months, groups.month);
  const [first = 0, second = 0] = [numberIn(groups.either), numberIn(groups.other)];
  const date = groups.either
    ? {
        year,
        day: second > 12 ? second : first,
        month: second > 12 ? first : second,
        swappable: (first <= 12 && second <= 12 && first !== second) || undefined,
      }
    : {
        year,
        month: named ? Number(named) + 1 : numberIn(groups.month),
        day: groups.end ? -1 : readOrdinal(groups.day, words),
      };
  const clock = groups.hour ? readClock(groups, words) : undefined;
  if ((date.month ?? 1) > 12 || (date.day ?? 1) > 31 || date.day === 0 || (groups.hour && !clock))
    return undefined;
  return {
    date,
    clock: clock && { ...clock, exact: true },
    zone: readZone(groups, words),
    every: groups.monthly === undefined ? undefined : { unit: 'month', count: 1 },
  };
}

function readClock(groups: Groups, words: Vocabulary): ClockTime | undefined {
  const { hour: written = '', past, thirty, to } = groups;
  const named = words.lookUp(words.file.parts, written);
  const hour = named ? (named === 'noon' ? 12 : 24) : numberIn(written);
  const spoken = groups.minute === undefined ? 0 : numberIn(groups.minute.replace(/^oh? /i, ''));
  const minute = thirty ? 30 : past ? Number(words.lookUp(words.file.minutes, past)) : spoken;
  if (hour === undefined || minute === undefined) return undefined;
  if (hour > 24 || minute > 59 || !Number.isInteger(hour) || !Number.isInteger(minute)) return undefined;
  const half = words.lookUp(words.file.halves, groups.half);
  if (half === 'am' && hour > 12) return undefined;
  return {
    hour: half ? (hour % 12) + (half === 'pm' ? 12 : 0) : hour,
    minute: to === undefined ? minute : -minute,
    exact: Boolean(half || named) || hour > 12 || hour === 0 || written.startsWith('0'),
    ...(Number(groups.second) > 0 && { second: Number(groups.second) }),
    ...(half && { half: true }),
    ...(groups.bare !== undefined && { bare: true }),
  };
}

function readZone({ zone, utc }: Groups, words: Vocabulary): string | undefined {
  if (utc)
    return FixedOffsetZone.parseSpecifier(`utc${utc.replace(/z/i, '').replace(/(\d\d)(\d\d)$/, '$1:$2')}`)
      ?.name;
  if (!zone) return undefined;
  const known = words.lookUp(words.file.zones, zone) ?? CITIES.get(zone.toLowerCase());
  return known ?? (IANAZone.isValidZone(zone) ? zone : undefined);
}
