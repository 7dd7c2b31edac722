import type { z } from 'zod';
import type { Entity } from '../../core/home.ts';
import { numberOf } from '../../home/amounts.ts';
import { kindOf } from '../../home/kinds/index.ts';

/** What 100% is, for the attributes that do not count to 100. */
const FULL = new Map([
  ['brightness', 255],
  ['volume_level', 1],
]);
/** The attribute that shows a service's data key, where their names differ. */
const SHOWN_BY = new Map([
  ['brightness_pct', 'brightness'],
  ['color_name', 'rgb_color'],
  ['hs_color', 'rgb_color'],
  ['position', 'current_position'],
  ['tilt_position', 'current_tilt_position'],
]);
const IN_PERCENT = /position|percentage|humidity/;

export function attributeShowing(key: string): string {
  return SHOWN_BY.get(key) ?? key;
}

function fromPercent(key: string, percent: number): number | undefined {
  const full = FULL.get(key);
  if (full === undefined) return IN_PERCENT.test(key) ? percent : undefined;
  return full === 1 ? percent / 100 : Math.round((percent * full) / 100);
}

/** As people write it: a brightness of 77 is "30%". */
export function shownSetting(key: string, value: unknown): unknown {
  const full = FULL.get(key);
  if (full === undefined || typeof value !== 'number') return value;
  const percent = Math.round((value / full) * 100);
  return fromPercent(key, percent) === value ? `${percent}%` : value;
}

/** The attributes that a case can expect of a device. */
export function settingsOf(entity: Entity): string[] {
  const { settings = [], ignores } = kindOf(entity.domain);
  return settings.filter((key) => !ignores?.({ [key]: 1 }, entity).length);
}

function canHave({ domain, attributes }: Entity, key: string, value: unknown): boolean {
  const { services = {}, fields = {} } = kindOf(domain);
  const field = key.replace(/^current_/, '');
  const { choices = '', limits = [] } = fields[field] ?? {};
  const listed = attributes[choices];
  if (Array.isArray(listed)) return listed.includes(value);
  const [min = -Infinity, max = Infinity] = limits.map((limit) => numberOf(attributes[limit]));
  if (typeof value === 'number' && (value < min || value > max)) return false;
  const schema = Object.values(services).reduce<z.ZodType | undefined>(
    (found, { data }) => found ?? data?.[field],
    undefined,
  );
  return schema
    ? schema.safeParse(value).success
    : value !== '' && typeof value === typeof (attributes[key] ?? '');
}

/** A value as Home Assistant shows it. Undefined if the device could never have it. */
export function readSetting(entity: Entity, typedKey: string, typed: unknown): unknown {
  const key = attributeShowing(typedKey);
  const written = typeof typed === 'string' ? /^(\d+(?:\.\d+)?) ?[%％]$/.exec(typed)?.[1] : undefined;
  const percent = written ?? (typedKey.endsWith('_pct') ? typed : undefined);
  const value = percent === undefined ? typed : fromPercent(key, Number(percent));
  return value !== undefined && canHave(entity, key, value) ? value : undefined;
}
