import { domainOf } from '../home/actions/services.ts';
import type { Attributes } from './house.ts';

/** A service with its data. */
export type Action = [service: string, data: Attributes];

const BY_STATE: Record<string, Record<string, string>> = {
  lock: { locked: 'lock', unlocked: 'unlock', open: 'open' },
  cover: { open: 'open_cover', closed: 'close_cover' },
  valve: { open: 'open_valve', closed: 'close_valve' },
  media_player: { playing: 'media_play', paused: 'media_pause', idle: 'media_stop' },
  vacuum: { cleaning: 'start', docked: 'return_to_base', paused: 'pause' },
  alarm_control_panel: {
    disarmed: 'alarm_disarm',
    armed_home: 'alarm_arm_home',
    armed_away: 'alarm_arm_away',
    armed_night: 'alarm_arm_night',
  },
};

/** The calls by which a scene brings one entity to the state it wants. */
export function actionsToReach(id: string, wanted: unknown): Action[] {
  const { state: given, ...attributes } = (
    typeof wanted === 'object' ? wanted : { state: wanted }
  ) as Attributes;
  const state = typeof given === 'boolean' ? (given ? 'on' : 'off') : String(given);
  const domain = domainOf(id);
  const pick = (...names: string[]): Attributes =>
    Object.fromEntries(
      names.filter((name) => attributes[name] != null).map((name) => [name, attributes[name]]),
    );
  const when = (name: string, service: string): Action[] =>
    attributes[name] == null ? [] : [[`${domain}.${service}`, pick(name)]];

  if (domain === 'climate') {
    return [['climate.set_hvac_mode', { hvac_mode: state }], ...when('temperature', 'set_temperature')];
  }
  if (domain === 'cover' && attributes.current_position != null) {
    return [['cover.set_cover_position', { position: attributes.current_position }]];
  }
  if (domain.endsWith('select')) return [[`${domain}.select_option`, { option: state }]];
  if (/(number|text)$/.test(domain)) return [[`${domain}.set_value`, { value: state }]];
  if (domain === 'light' && state === 'on') {
    return [['light.turn_on', pick('brightness', 'color_temp_kelvin', 'rgb_color', 'hs_color')]];
  }
  if (domain === 'fan' && state === 'on') return [['fan.turn_on', pick('percentage')]];
  const service = BY_STATE[domain]?.[state] ?? (['on', 'off'].includes(state) ? `turn_${state}` : undefined);
  if (!service) return [];
  return [
    [`${domain === 'group' ? 'homeassistant' : domain}.${service}`, {}],
    ...when('volume_level', 'volume_set'),
  ];
}
