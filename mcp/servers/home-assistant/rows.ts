import { DateTime } from 'luxon';
import type { Entity, Home, Sight } from '../../../core/home.ts';
import { brightnessPercent, numberOf } from '../../../home/amounts.ts';
import { kindOf } from '../../../home/kinds/index.ts';
import { roleOf } from '../../../home/ontology/roles.ts';
import { isStale, ROOM_ATTRIBUTES } from '../../../home/ontology/rooms.ts';

export type Row = Record<string, unknown>;

/** The home as one person may see it, at one moment. */
export interface View {
  home: Home;
  sight: Sight;
  now: number;
}

const NOISE =
  /^(friendly_name|icon|supported_features|unit_of_measurement|state_class|attribution|editable|id|user_id|xy_color|hs_color)$/;
const TIMESTAMP = /^\d{4}-\d\d-\d\dT\d\d:\d\d.*(Z|[+-]\d\d:\d\d)$/;

export function localTime(home: Home, at: number, format = 'yyyy-MM-dd HH:mm'): string {
  return DateTime.fromMillis(at, { zone: home.timeZone }).toFormat(format, { locale: 'en' });
}

/** A timestamp in home time; anything else as it is. */
export function localised<T>(home: Home, value: T): T | string {
  const at = typeof value === 'string' && TIMESTAMP.test(value) ? Date.parse(value) : Number.NaN;
  return Number.isNaN(at) ? value : localTime(home, at);
}

export function rounded(value: number): number {
  return Math.abs(value) < 1 ? Number(value.toPrecision(3)) : Math.round(value * 100) / 100;
}

/** A state as a person would put it: a number, a time at home, "open" for a door that is `on`. */
export function shownState(home: Home, entity: Entity, state = entity.state): string | number {
  if (state === 'unavailable') return 'offline';
  const word = kindOf(entity.domain).wordFor?.(state, entity);
  if (word) return word;
  const value =
    entity.attributes.unit_of_measurement || entity.attributes.state_class ? numberOf(state) : undefined;
  return value === undefined ? localised(home, state) : rounded(value);
}

export function rowOf(view: View, entity: Entity, detailed = false): Row {
  const { home } = view;
  const area = home.areas.get(entity.areaId ?? '');
  const role = roleOf(entity, home);
  const row = {
    id: entity.id,
    name: entity.name,
    area: area?.name,
    role: role === 'group' || role === 'part' ? role : undefined,
    ...readingOf(view, entity),
  };
  if (!detailed) return row;
  const device = home.devices.get(entity.deviceId ?? '');
  return {
    ...row,
    floor: home.floors.get(area?.floorId ?? '')?.name,
    aliases: entity.aliases.length > 0 ? entity.aliases : undefined,
    model: [device?.manufacturer, device?.model].filter(Boolean).join(' ') || undefined,
    since: localTime(home, entity.changedAt),
    ...attributesOf(
      view,
      entity,
      Object.keys(entity.attributes).filter((key) => !NOISE.test(key) && !(key in row)),
    ),
  };
}

/** The state, with what is needed to understand it. */
export function readingOf(view: View, entity: Entity): Row {
  const { home, now } = view;
  const { domain, attributes, updatedAt } = entity;
  const state = shownState(home, entity);
  if (state === 'offline') return { state };
  const { thermal, essentials = [] } = kindOf(domain);
  const isQuiet = ROOM_ATTRIBUTES.includes(entity.deviceClass ?? '') && isStale(entity, now);
  return {
    state,
    ...attributesOf(view, entity, essentials),
    unit: thermal ? home.temperatureUnit : (attributes.unit_of_measurement ?? attributes.temperature_unit),
    stale_since: isQuiet ? localTime(home, updatedAt) : undefined,
  };
}

function attributesOf({ home, sight }: View, entity: Entity, keys: string[]): Row {
  // Groups, scenes, zones and people name other entities.
  const isHidden = (value: unknown): boolean => {
    const other = typeof value === 'string' && home.entities.get(value);
    return !!other && !sight(other);
  };
  const entries = keys.flatMap((key): [string, unknown][] => {
    const value = entity.attributes[key];
    if (value === null || value === undefined || isHidden(value)) return [];
    if (key === 'brightness')
      return entity.state === 'off' ? [] : [['brightness_pct', brightnessPercent(Number(value))]];
    if (key === 'volume_level') return [['volume_pct', Math.round(Number(value) * 100)]];
    if (key === 'temperature' && kindOf(entity.domain).thermal) return [['target_temperature', value]];
    return [[key, Array.isArray(value) ? value.filter((item) => !isHidden(item)) : localised(home, value)]];
  });
  return Object.fromEntries(entries);
}
