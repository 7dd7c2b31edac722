import { z } from 'zod';
import { languages, readLanguageFile } from '../../core/language.ts';
import { Patterns } from '../patterns.ts';

const PIECES = [
  'delay',
  'ago',
  'recent',
  'span',
  'offset',
  'every',
  'days',
  'except',
  'nth',
  'times',
  'date',
  'day',
  'weekday',
  'stretch',
  'range',
  'clock',
  'part',
  'sun',
  'zone',
  'now',
  'vague',
] as const;
/** Words that make the time beside them the start or the end of a stretch. */
const EDGES = ['from', 'until', 'to'] as const;

export type Piece = (typeof PIECES)[number];
export type Edge = (typeof EDGES)[number];

const table = z.record(z.string(), z.string());
const list = z.array(z.string());
const pieces = z.partialRecord(z.enum([...PIECES, ...EDGES]), list);

const timeFile = z.strictObject({
  words: table,
  rewrites: z.array(z.tuple([z.string(), z.string()])),
  units: table,
  other_units: table,
  minutes: table,
  days: table,
  steps: table,
  weekdays: list,
  months: list,
  ordinals: table,
  day_sets: table,
  parts: table,
  halves: table,
  sun: table,
  zones: table,
  settles: table,
  governed: list,
  filler: z.string(),
  pieces,
  beside: pieces,
  alone: pieces,
});

/** "new york" is America/New_York. */
export const CITIES = new Map(
  Intl.supportedValuesOf('timeZone').map((zone) => [
    zone.replace(/^.*\//, '').replaceAll('_', ' ').toLowerCase(),
    zone,
  ]),
);

/** One language's ways of speaking of times, from `locales/<code>/time.yaml`. */
export class Vocabulary extends Patterns {
  constructor(readonly file: z.infer<typeof timeFile>) {
    super({
      unit: file.units,
      day: file.days,
      weekday: file.weekdays,
      month: file.months,
      dayset: file.day_sets,
      part: file.parts,
      past: file.minutes,
      ordinal: file.ordinals,
      sun: file.sun,
      zone: file.zones,
      city: [...CITIES.keys()],
      ...file.words,
    });
  }
}

export const vocabularies = languages.map(
  (language) => new Vocabulary(readLanguageFile(language, 'time.yaml', timeFile)),
);
