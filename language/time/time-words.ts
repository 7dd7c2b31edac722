import { numberAt } from '../numbers.ts';
import { fold, wordsOf } from '../words.ts';
import { type Phrasing, phrasings } from './patterns.ts';

export type Part = keyof Phrasing['file']['parts'];

/** What a sentence says about time, before any of it is compared with the clock. */
export interface TimeWords {
  /** "in two minutes" and "for 20 min", in seconds. */
  delay?: number;
  span?: number;
  /** ISO weekdays of a repeat. */
  days?: number[];
  daysAhead?: number;
  weekday?: { day: number; week?: 'this' | 'next' | 'last' };
  date?: { year?: number; month?: number; day: number };
  /** `exact` when the hour is on a 24-hour clock. */
  clock?: { hour: number; minute: number; exact: boolean };
  part?: Part;
  now?: true;
}

type Groups = Partial<Record<string, string>>;
type Piece = keyof Phrasing['file']['pieces'];

export function numberIn(text: string | undefined): number | undefined {
  const words = wordsOf(text ?? '').filter((word) => word.text !== '-');
  const found = numberAt(words, 0);
  return found?.end === words.length ? found.value : undefined;
}

export function secondsIn(text: string, phrasing: Phrasing): number | undefined {
  const { rewrites, units } = phrasing.file;
  const plain = rewrites.reduce((rest, [from, to]) => rest.replace(phrasing.regex(from, 'g'), to), text);
  const terms = [...plain.matchAll(phrasing.regex('(?<count>$number) ?(?<unit>$unit)', 'g'))];
  const seconds = terms.reduce(
    (sum, { groups }) =>
      sum + (numberIn(groups?.count) ?? Number.NaN) * Number(phrasing.lookUp(units, groups?.unit ?? '')),
    0,
  );
  return seconds >= 1 ? Math.round(seconds) : undefined;
}

const READERS: Record<Piece, (groups: Groups, phrasing: Phrasing) => TimeWords | undefined> = {
  delay: ({ length = '' }, phrasing) => only('delay', secondsIn(length, phrasing)),
  span: ({ length = '' }, phrasing) => only('span', secondsIn(length, phrasing)),
  recurring: ({ days = '' }, phrasing) => only('days', daysIn(days, phrasing)),
  date({ year, month, day }, phrasing) {
    const named = phrasing.lookUp(phrasing.file.months, month ?? '');
    const date = {
      year: numberIn(year),
      month: named ? Number(named) + 1 : numberIn(month),
      day: numberIn(day) ?? 0,
    };
    return { date };
  },
  day: ({ day = '' }, phrasing) => ({ daysAhead: Number(phrasing.lookUp(phrasing.file.days, day)) }),
  weekday: ({ day = '', next, last, current }, phrasing) => ({
    weekday: {
      day: Number(phrasing.lookUp(phrasing.file.weekdays, day)) + 1,
      week: next ? 'next' : last ? 'last' : current ? 'this' : undefined,
    },
  }),
  clock({ hour: written = '', minute: after, past }, phrasing) {
    const hour = numberIn(written);
    const minute = past ? Number(phrasing.lookUp(phrasing.file.minutes, past)) : after ? numberIn(after) : 0;
    if (hour === undefined || minute === undefined || hour > 24 || minute > 59 || !Number.isInteger(hour))
      return undefined;
    return { clock: { hour, minute, exact: hour > 12 || written.startsWith('0') || hour === 0 } };
  },
  part: () => ({}),
  now: () => ({ now: true }),
};

function only<Key extends keyof TimeWords>(key: Key, value: TimeWords[Key]): TimeWords | undefined {
  return value === undefined ? undefined : { [key]: value };
}

function daysIn(text: string, phrasing: Phrasing): number[] | undefined {
  const { day_sets, weekdays } = phrasing.file;
  const set = phrasing.lookUp(day_sets, text);
  if (set) return [...set].map(Number);
  const days = [...text.matchAll(phrasing.regex('$weekday', 'g'))].map(
    ([name]) => Number(phrasing.lookUp(weekdays, name)) + 1,
  );
  return days.length > 0 ? [...new Set(days)].sort() : undefined;
}

/** Marks where a piece was cut out. */
const CUT = '\uE000';

export interface Cut {
  time: TimeWords;
  /** The sentence without its times, as it was typed. */
  rest: string;
  /** In how many separate places times stood. */
  places: number;
}

/** "At 6pm" and "10 minutes" answer "when?"; "lights off at 6pm" is a new wish. */
export function isOnlyTime(answer: string): boolean {
  const text = fold(answer).replace(/[\s.!。]+$/, '');
  return phrasings.some(
    (phrasing) => phrasing.match(['$length'], text) || cutTimes(text, phrasing)?.rest === '',
  );
}

/** Takes the times out of a sentence. Undefined if two contradict each other or one cannot be read. */
export function cutTimes(text: string, phrasing: Phrasing, skip: Piece[] = []): Cut | undefined {
  const time: TimeWords = {};
  let rest = text;
  let sound = true;
  for (const piece of (Object.keys(READERS) as Piece[]).filter((each) => !skip.includes(each))) {
    for (const pattern of phrasing.file.pieces[piece]) {
      rest = rest.replace(phrasing.regex(pattern, 'g'), (...match) => {
        const groups: Groups = typeof match.at(-1) === 'object' ? match.at(-1) : {};
        const read = READERS[piece](groups, phrasing);
        if (!read || Object.keys(read).some((key) => key in time)) sound = false;
        Object.assign(time, read);
        time.part ??= phrasing.lookUp(phrasing.file.parts, groups.part ?? '') as Part | undefined;
        return CUT;
      });
    }
  }
  const gaps = phrasing.regex(
    `$filler${CUT}(?:$filler${CUT})*$filler`.replaceAll('$filler', `(?:${phrasing.file.filler})*`),
    'g',
  );
  const places = rest.match(gaps)?.length ?? 0;
  return sound ? { time, rest: rest.replace(gaps, ' ').trim(), places } : undefined;
}
