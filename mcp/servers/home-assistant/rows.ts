import { DateTime } from 'luxon';
import type { Entity, Home, Sight } from '../../../core/home.ts';
import { brightnessPercent, numberOf } from '../../../home/actions/values.ts';
import { isStale, ROOM_ATTRIBUTES } from '../../../home/ontology/rooms.ts';
import { privateClass } from '../../../home/policy/classes.ts';

export type Row = Record<string, unknown>;

/** The home as one person may see it, at one moment. */
export interface View {
  home: Home;
  sight: Sight;
  now: number;
}

/** What `on` and `off` mean for a class of binary sensor. */
const BINARY: [classes: string, on: string, off: string][] = [
  ['door garage_door window opening', 'open', 'closed'],
  ['motion occupancy smoke gas carbon_monoxide sound vibration tamper', 'detected', 'clear'],
  ['moisture', 'wet', 'dry'],
  ['lock', 'unlocked', 'locked'],
  ['battery', 'low', 'normal'],
  ['running', 'running', 'not running'],
  ['connectivity', 'connected', 'disconnected'],
  ['problem safety', 'problem', 'ok'],
];
const BINARY_WORDS = new Map(
  BINARY.flatMap(([classes, on, off]) => classes.split(' ').map((name) => [name, { on, off }])),
);

/** The attributes that belong in even the shortest row. */
const ESSENTIAL: Record<string, string[]> = {
  light: ['brightness'],
  fan: ['percentage'],
  cover: ['current_position'],
  valve: ['current_position'],
  climate: ['current_temperature', 'temperature', 'target_temp_low', 'target_temp_high'],
  water_heater: ['temperature'],
  humidifier: ['humidity'],
  media_player: ['volume_level', 'media_title'],
  weather: ['temperature', 'humidity'],
};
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
  if (entity.domain === 'binary_sensor' && (state === 'on' || state === 'off')) {
    return BINARY_WORDS.get(entity.deviceClass ?? '')?.[state] ?? state;
  }
  const value =
    entity.attributes.unit_of_measurement || entity.attributes.state_class ? numberOf(state) : undefined;
  return value === undefined ? localised(home, state) : rounded(value);
}

/** Whether it tells where someone is, or shows them. */
export function isPrivate(entity: Entity): boolean {
  return privateClass(entity) !== undefined;
}

export function rowOf(view: View, entity: Entity, detailed = false): Row {
  const { home } = view;
  const area = home.areas.get(entity.areaId ?? '');
  const row = { id: entity.id, name: entity.name, area: area?.name, ...readingOf(view, entity) };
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
  const isThermal = domain === 'climate' || domain === 'water_heater';
  const isQuiet = ROOM_ATTRIBUTES.includes(entity.deviceClass ?? '') && isStale(entity, now);
  return {
    state,
    ...attributesOf(view, entity, ESSENTIAL[domain] ?? []),
    unit: isThermal ? home.temperatureUnit : (attributes.unit_of_measurement ?? attributes.temperature_unit),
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
    if (key === 'temperature' && entity.domain !== 'weather') return [['target_temperature', value]];
    return [[key, Array.isArray(value) ? value.filter((item) => !isHidden(item)) : localised(home, value)]];
  });
  return Object.fromEntries(entries);
}
