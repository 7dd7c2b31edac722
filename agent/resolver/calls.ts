import type { Entity, Home } from '../../core/home.ts';
import { isEntrance } from '../../home/actions/services.ts';
import { type Command, hasSetting } from './command.ts';
import { type Call, settingCalls } from './settings.ts';

const switched = (service: string): Record<string, string> =>
  Object.fromEntries(
    'light switch input_boolean fan climate humidifier water_heater media_player siren remote automation'
      .split(' ')
      .map((domain) => [domain, service]),
  );
const STARTS = { scene: 'turn_on', script: 'turn_on', vacuum: 'start', lawn_mower: 'start_mowing' };
const DOCKS = { vacuum: 'return_to_base', lawn_mower: 'dock' };
const ON = { ...switched('turn_on'), ...STARTS, valve: 'open_valve' };
const OFF = { ...switched('turn_off'), ...DOCKS, script: 'turn_off', valve: 'close_valve' };
const DISARMS = { alarm_control_panel: 'alarm_disarm' };
const RUNS = { switch: 'turn_on', fan: 'turn_on', humidifier: 'turn_on', climate: 'turn_on' };

/** By verb and domain, the service. The first table holds the domains that the verb is mainly said of. */
const SERVICES: Record<string, Record<string, string>[]> = {
  on: [ON],
  off: [OFF, DISARMS],
  open: [{ cover: 'open_cover' }, ON, { lock: 'unlock' }],
  close: [{ cover: 'close_cover' }, OFF],
  toggle: [switched('toggle')],
  lock: [{ lock: 'lock' }],
  unlock: [{ lock: 'unlock' }],
  arm: [{ alarm_control_panel: 'alarm_arm_away' }],
  arm_away: [{ alarm_control_panel: 'alarm_arm_away' }],
  arm_home: [{ alarm_control_panel: 'alarm_arm_home' }],
  arm_night: [{ alarm_control_panel: 'alarm_arm_night' }],
  disarm: [DISARMS],
  stop: [
    {
      media_player: 'media_pause',
      vacuum: 'stop',
      lawn_mower: 'dock',
      cover: 'stop_cover',
      script: 'turn_off',
    },
    {
      switch: 'turn_off',
      fan: 'turn_off',
      humidifier: 'turn_off',
      climate: 'turn_off',
      valve: 'close_valve',
    },
  ],
  pause: [{ media_player: 'media_pause', vacuum: 'pause', lawn_mower: 'pause' }],
  play: [{ media_player: 'media_play', vacuum: 'start', lawn_mower: 'start_mowing' }],
  next: [{ media_player: 'media_next_track' }],
  previous: [{ media_player: 'media_previous_track' }],
  mute: [{ media_player: 'volume_mute' }],
  unmute: [{ media_player: 'volume_mute' }],
  run: [STARTS, { ...RUNS, automation: 'trigger', media_player: 'media_play', valve: 'open_valve' }],
  press: [{ button: 'press', input_button: 'press' }],
  clean: [{ vacuum: 'start' }],
  mow: [{ lawn_mower: 'start_mowing' }],
  dock: [DOCKS],
};

export interface Way {
  calls: Call[];
  /** 0 when the command is mainly said of such things. */
  aptness: number;
}

/** How this entity would carry out the command. Undefined if it cannot. */
export function wayOf(command: Command, entity: Entity, home: Home): Way | undefined {
  const { verb = '', to } = command;
  const { domain } = entity;
  if (command.scenic && domain !== 'scene' && domain !== 'script') return undefined;
  const shutsFully = verb === 'close' && to === 'max';
  if (hasSetting(command) && !shutsFully) {
    if (isEntrance(entity) && to === undefined) return undefined;
    const calls = settingCalls(command, entity, home);
    return calls && { calls, aptness: 0 };
  }
  if (command.attribute && !(command.attribute === 'position' && domain === 'cover')) return undefined;
  const aptness = SERVICES[verb]?.findIndex((table) => table[domain]) ?? -1;
  const service = SERVICES[verb]?.[aptness]?.[domain];
  if (!service) return undefined;
  const data = service === 'volume_mute' ? { is_volume_muted: verb === 'mute' } : undefined;
  return { calls: [{ service, data }], aptness };
}

const CLASS_OF_ATTRIBUTE: Record<string, string> = {
  brightness: 'light',
  colour: 'light',
  colour_temperature: 'light',
  temperature: 'climate',
  target_temperature: 'climate',
  humidity: 'humidifier',
  volume: 'media_player',
  fan_speed: 'fan',
  position: 'window_covering',
};
const CLASS_OF_VERB: Record<string, string> = {
  ...Object.fromEntries(
    ['pause', 'play', 'next', 'previous', 'mute', 'unmute'].map((verb) => [verb, 'media_player']),
  ),
  ...Object.fromEntries(
    ['arm', 'arm_away', 'arm_home', 'arm_night', 'disarm'].map((verb) => [verb, 'alarm']),
  ),
  lock: 'lock',
  unlock: 'lock',
  clean: 'vacuum',
  mow: 'lawn_mower',
};

/** What a command is about when it names no device: "pause", "two degrees warmer", "bedroom to 50%". */
export function impliedClass({
  verb,
  attribute,
  unit,
  colour,
  kelvin,
  mode,
  direction,
}: Command): string | undefined {
  if (attribute) return CLASS_OF_ATTRIBUTE[attribute];
  if (mode || ['degree', 'celsius', 'fahrenheit'].includes(unit ?? '')) return 'climate';
  if (colour || kelvin || unit === 'kelvin') return 'light';
  return verb ? CLASS_OF_VERB[verb] : unit === 'percent' && !direction ? 'light' : undefined;
}
