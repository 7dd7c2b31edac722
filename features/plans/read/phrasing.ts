import { z } from 'zod';
import { languages, readLanguageFile } from '../../../core/language.ts';

const table = z.record(z.string(), z.string());
const list = z.array(z.string());

const plansFile = z.strictObject({
  /** `$name` in any pattern stands for one of these. */
  words: table,
  /** Applied to a length of time before its numbers and units are read. */
  rewrites: z.array(z.tuple([z.string(), z.string()])),
  /** By their length in seconds. */
  units: table,
  /** By the number of minutes past the hour. */
  minutes: table,
  /** By distance from today. */
  days: table,
  weekdays: list,
  months: list,
  /** By the ISO weekdays that they stand for. */
  day_sets: table,
  parts: z.strictObject({
    morning: z.string(),
    noon: z.string(),
    afternoon: z.string(),
    evening: z.string(),
    night: z.string(),
    midnight: z.string(),
  }),
  pieces: z.strictObject({
    delay: list,
    span: list,
    recurring: list,
    date: list,
    day: list,
    weekday: list,
    clock: list,
    part: list,
    now: list,
  }),
  states: table,
  tests: list,
  /** What may stand between two pieces of one time, and be left over around it. */
  filler: z.string(),
  sentences: z.strictObject({
    list,
    cancel: list,
    take_back: list,
    bare_timer: list,
    keep: list,
    routine: list,
    timer: list,
    remind: list,
    notify: list,
    conditional: list,
    triggered: list,
  }),
  kinds: table,
  /** Makes a command of the bare name in "bathroom fan for 20 min". */
  bare: z.string(),
});

type PlansFile = z.infer<typeof plansFile>;

/** One language's ways of speaking about later, from `locales/<code>/plans.yaml`. */
export class Phrasing {
  private readonly compiled = new Map<string, RegExp>();
  private readonly words: Record<string, string>;

  constructor(readonly file: PlansFile) {
    const any = (patterns: string[] | Record<string, string>): string => Object.values(patterns).join('|');
    const { units, days, weekdays, months, day_sets, parts, states, minutes, kinds } = file;
    const tables = {
      unit: units,
      day: days,
      weekday: weekdays,
      month: months,
      dayset: day_sets,
      part: parts,
      state: states,
      past: minutes,
      kind: kinds,
    };
    this.words = {
      ...Object.fromEntries(Object.entries(tables).map(([name, patterns]) => [name, any(patterns)])),
      ...file.words,
    };
  }

  regex(pattern: string, flags = ''): RegExp {
    const key = `${flags}/${pattern}`;
    const regex = this.compiled.get(key) ?? new RegExp(this.expand(pattern), `iu${flags}`);
    this.compiled.set(key, regex);
    return regex;
  }

  /** The named groups of the first pattern that matches the whole text. */
  match(patterns: string[], text: string): Partial<Record<string, string>> | undefined {
    const found = patterns.map((pattern) => this.regex(`^(?:${pattern})$`).exec(text)).find(Boolean);
    return found ? { ...found.groups } : undefined;
  }

  /** The key of the entry that matches the whole text. */
  lookUp(patterns: string[] | Record<string, string>, text: string): string | undefined {
    return Object.entries(patterns).find(([, pattern]) => this.regex(`^(?:${pattern})$`).test(text))?.[0];
  }

  private expand(pattern: string): string {
    return pattern.replace(
      /\$([a-z]+)/g,
      (_all, name: string) => `(?:${this.expand(this.words[name] ?? name)})`,
    );
  }
}

export const phrasings: Phrasing[] = languages.map(
  (language) => new Phrasing(readLanguageFile(language, 'plans.yaml', plansFile)),
);
