import { DateTime } from 'luxon';
import { MINUTE } from '../../../core/clock.ts';
import { DEFAULT_LANGUAGE, messageLanguages } from '../../../core/language.ts';
import { label } from '../../../core/translate.ts';
import type { Field, Flow, Values, Words } from './flow.ts';

/** `{name}`, or for a time `{name+30m}`, `{name-2h}`, `{name-1d}`. */
export const PLACEHOLDER = /\{([a-z][a-z0-9_]*)(?:([+-]\d+)([mhd]))?\}/g;
export const HOME_TIME = 'yyyy-MM-dd HH:mm';
const UNITS: Record<string, string> = { m: 'minutes', h: 'hours', d: 'days' };

export interface Setting {
  language: string;
  zone: string;
  now: number;
}

export function wordsIn(language: string, words: Words): string {
  if (typeof words === 'string') return words;
  return words[language] ?? words[DEFAULT_LANGUAGE] ?? Object.values(words)[0] ?? '';
}

export function wordTime(at: number, { language, zone, now }: Setting): string {
  const time = DateTime.fromMillis(at, { zone, locale: language });
  const format = time.year === DateTime.fromMillis(now, { zone }).year ? 'this_year' : 'other_year';
  return time.toFormat(label(language, `flows:time.${format}`));
}

export function wordValue(field: Field | undefined, value: string | number, setting: Setting): string {
  if (field?.type === 'time') return wordTime(Number(value), setting);
  const option = field?.type === 'choice' && field.options[value];
  return option ? wordsIn(setting.language, option) : String(value);
}

/** Plain text for a person. A part in [brackets] is left out when one of its values is missing. */
export function sentence(words: Words, flow: Flow, values: Values, setting: Setting): string {
  return wordsIn(setting.language, words)
    .replace(/\[([^\]]*\{[^\]]*)\]/g, (_all, part: string) =>
      [...part.matchAll(PLACEHOLDER)].every(([, name = '']) => name in values) ? part : '',
    )
    .replace(PLACEHOLDER, (...match: string[]) => {
      const [field, value] = lookUp(match, flow, values, setting);
      return value === undefined ? '' : wordValue(field, value, setting);
    });
}

/** A tool's arguments. A placeholder that stands alone keeps its value's type. */
export function filled(template: unknown, flow: Flow, values: Values, setting: Setting): unknown {
  const fill = (inner: unknown): unknown => filled(inner, flow, values, setting);
  if (Array.isArray(template)) return template.map(fill);
  if (template && typeof template === 'object') {
    const entries = Object.entries(template);
    return entries.length > 0 && entries.every(([key]) => messageLanguages.includes(key))
      ? sentence(template as Words, flow, values, setting)
      : Object.fromEntries(entries.map(([key, inner]) => [key, fill(inner)]));
  }
  if (typeof template !== 'string') return template;
  const plain = (match: string[]): string | number | undefined => {
    const [field, value] = lookUp(match, flow, values, setting);
    if (field?.type !== 'time' || value === undefined) return value;
    return DateTime.fromMillis(Number(value), { zone: setting.zone, locale: 'en' }).toFormat(HOME_TIME);
  };
  const [first] = template.matchAll(PLACEHOLDER);
  if (first?.[0] === template) return plain(first);
  return template.replace(PLACEHOLDER, (...match: string[]) => String(plain(match) ?? ''));
}

function lookUp(
  [, name = '', amount, unit = '']: string[],
  flow: Flow,
  values: Values,
  { zone, now }: Setting,
): [Field | undefined, string | number | undefined] {
  const field = flow.fields.find((each) => each.name === name);
  const value = values[name];
  if (!amount || typeof value !== 'number') return [field, value];
  const moved = +DateTime.fromMillis(value, { zone }).plus({ [UNITS[unit] as string]: Number(amount) });
  // A reminder for something that is nearly here comes halfway to it instead of in the past.
  const isTooLate = value > now && moved < now + MINUTE;
  return [field, isTooLate ? Math.max((now + value) / 2, now + 2 * MINUTE) : moved];
}
