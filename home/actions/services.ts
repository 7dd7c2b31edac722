import { z } from 'zod';
import type { Entity, Step } from '../../core/home.ts';
import type { Direction } from './directions.ts';

export interface Service {
  direction: Direction;
  /** Names its wording, under `verbs` in `messages/receipts.yaml`. */
  verb: string;
  /** The only data keys that may be sent. */
  data?: Record<string, z.ZodType>;
  /** At least one of these keys must be given. */
  needs?: string[];
  /** The states that show success; `any` is whatever is not off. */
  leadsTo?: string[] | 'any';
  /** The states on the way there. */
  through?: string[];
  /** The service that reverses it, as `domain.service`. */
  inverse?: string;
}

const number = z.number();
const percent = number.min(0).max(100);
const byte = number.min(0).max(255);
const word = z.string().min(1).max(255);
const prose = z.string().max(2000);
const transition = number.min(0).max(3600);

type Services = Record<string, Service>;

function switchable(onData?: Service['data'], offData?: Service['data']): Services {
  return {
    turn_on: { direction: 'on', verb: 'turn_on', data: onData, leadsTo: 'any', inverse: 'turn_off' },
    turn_off: {
      direction: 'off',
      verb: 'turn_off',
      data: offData,
      leadsTo: ['off', 'standby'],
      inverse: 'turn_on',
    },
  };
}

function sets(needed: Record<string, z.ZodType>, optional: Service['data'] = {}): Service {
  return { direction: 'adjust', verb: 'set', data: { ...needed, ...optional }, needs: Object.keys(needed) };
}

function runs(verb: string, data?: Service['data'], needs?: string[]): Service {
  return { direction: 'run', verb, data, needs };
}

function goes(direction: Direction, verb: string, leadsTo: string[], more: Partial<Service> = {}): Service {
  return { direction, verb, leadsTo, ...more };
}

function movable(noun: string): Services {
  return {
    [`open_${noun}`]: goes('open', 'open', ['open'], { through: ['opening'], inverse: `close_${noun}` }),
    [`close_${noun}`]: goes('close', 'close', ['closed'], { through: ['closing'], inverse: `open_${noun}` }),
    [`stop_${noun}`]: goes('adjust', 'stop', ['open', 'closed', 'stopped']),
    [`set_${noun}_position`]: { ...sets({ position: percent }), through: ['opening', 'closing'] },
  };
}

const code = { code: word };

function arms(mode: string): Service {
  return goes('arm', `arm_${mode}`, [`armed_${mode}`], {
    data: code,
    through: ['arming', 'pending'],
    inverse: 'alarm_disarm',
  });
}

const due = { due_date: word, due_datetime: word, description: prose };
const docks = goes('off', 'dock', ['docked'], { through: ['returning'] });

const BY_DOMAIN: Record<string, Services> = {
  light: switchable(
    {
      brightness_pct: percent,
      brightness: byte,
      color_temp_kelvin: number.min(1000).max(12_000),
      color_name: word,
      rgb_color: z.tuple([byte, byte, byte]),
      hs_color: z.tuple([number.min(0).max(360), percent]),
      effect: word,
      transition,
    },
    { transition },
  ),
  switch: switchable(),
  input_boolean: switchable(),
  fan: {
    ...switchable({ percentage: percent, preset_mode: word }),
    set_percentage: sets({ percentage: percent }),
    set_preset_mode: sets({ preset_mode: word }),
    set_direction: sets({ direction: z.enum(['forward', 'reverse']) }),
    oscillate: sets({ oscillating: z.boolean() }),
  },
  cover: {
    ...movable('cover'),
    set_cover_tilt_position: sets({ tilt_position: percent }),
  },
  valve: movable('valve'),
  lock: {
    lock: goes('lock', 'lock', ['locked'], { data: code, through: ['locking'], inverse: 'unlock' }),
    unlock: goes('unlock', 'unlock', ['unlocked', 'open'], {
      data: code,
      through: ['unlocking'],
      inverse: 'lock',
    }),
    open: goes('unlock', 'open', ['open'], {
      data: code,
      through: ['opening', 'unlocking'],
      inverse: 'lock',
    }),
  },
  climate: {
    ...switchable(),
    set_temperature: sets(
      { temperature: number, target_temp_low: number, target_temp_high: number },
      { hvac_mode: word },
    ),
    set_hvac_mode: sets({ hvac_mode: word }),
    set_fan_mode: sets({ fan_mode: word }),
    set_preset_mode: sets({ preset_mode: word }),
    set_swing_mode: sets({ swing_mode: word }),
    set_humidity: sets({ humidity: percent }),
  },
  humidifier: { ...switchable(), set_humidity: sets({ humidity: percent }), set_mode: sets({ mode: word }) },
  water_heater: {
    ...switchable(),
    set_temperature: sets({ temperature: number }, { operation_mode: word }),
    set_operation_mode: sets({ operation_mode: word }),
  },
  media_player: {
    ...switchable(),
    media_play: goes('on', 'play', ['playing'], { through: ['buffering'], inverse: 'media_pause' }),
    media_pause: goes('off', 'pause', ['paused', 'idle', 'off', 'standby'], { inverse: 'media_play' }),
    media_stop: goes('off', 'stop', ['idle', 'off', 'paused', 'on', 'standby'], { inverse: 'media_play' }),
    media_next_track: runs('next'),
    media_previous_track: runs('previous'),
    play_media: {
      ...runs('play', { media_content_id: prose, media_content_type: word }, ['media_content_id']),
      direction: 'on',
    },
    volume_set: sets({ volume_level: number.min(0).max(1) }),
    volume_up: { direction: 'adjust', verb: 'louder' },
    volume_down: { direction: 'adjust', verb: 'quieter' },
    volume_mute: { ...sets({ is_volume_muted: z.boolean() }), verb: 'mute' },
    select_source: sets({ source: word }),
    select_sound_mode: sets({ sound_mode: word }),
    shuffle_set: sets({ shuffle: z.boolean() }),
    repeat_set: sets({ repeat: z.enum(['off', 'all', 'one']) }),
  },
  vacuum: {
    start: goes('on', 'start', ['cleaning'], { inverse: 'return_to_base' }),
    pause: goes('off', 'pause', ['paused', 'idle', 'docked'], { inverse: 'start' }),
    stop: goes('off', 'stop', ['idle', 'paused', 'docked'], { inverse: 'start' }),
    return_to_base: { ...docks, inverse: 'start' },
    clean_spot: goes('on', 'start', ['cleaning'], { inverse: 'return_to_base' }),
    clean_area: goes('on', 'start', ['cleaning'], {
      data: { cleaning_area_id: z.union([word, z.array(word).min(1)]) },
      needs: ['cleaning_area_id'],
      inverse: 'return_to_base',
    }),
    locate: runs('locate'),
    set_fan_speed: sets({ fan_speed: word }),
  },
  lawn_mower: {
    start_mowing: goes('on', 'start', ['mowing'], { inverse: 'dock' }),
    pause: goes('off', 'pause', ['paused', 'docked'], { inverse: 'start_mowing' }),
    dock: { ...docks, inverse: 'start_mowing' },
  },
  alarm_control_panel: {
    alarm_arm_home: arms('home'),
    alarm_arm_away: arms('away'),
    alarm_arm_night: arms('night'),
    alarm_arm_vacation: arms('vacation'),
    alarm_disarm: goes('disarm', 'disarm', ['disarmed'], { data: code, through: ['disarming'] }),
  },
  siren: switchable({ tone: word, duration: number.min(1).max(3600), volume_level: number.min(0).max(1) }),
  remote: switchable({ activity: word }),
  scene: { turn_on: runs('activate', { transition }) },
  script: {
    turn_on: runs('run', { variables: z.record(z.string(), z.unknown()) }),
    turn_off: goes('off', 'stop', ['off']),
  },
  automation: { ...switchable(), trigger: runs('run', { skip_condition: z.boolean() }) },
  button: { press: runs('press') },
  input_button: { press: runs('press') },
  number: { set_value: sets({ value: number }) },
  input_number: { set_value: sets({ value: number }) },
  text: { set_value: sets({ value: word }) },
  input_text: { set_value: sets({ value: word }) },
  select: { select_option: sets({ option: word }) },
  input_select: { select_option: sets({ option: word }) },
  input_datetime: { set_datetime: sets({ date: word, time: word, datetime: word }) },
  todo: {
    add_item: { ...sets({ item: word }, due), verb: 'add_item', inverse: 'remove_item' },
    remove_item: {
      ...sets({ item: z.union([word, z.array(word).min(1)]) }),
      verb: 'remove_item',
      inverse: 'add_item',
    },
    update_item: {
      ...sets({ item: word }, { rename: word, status: z.enum(['needs_action', 'completed']), ...due }),
      verb: 'update_item',
    },
    remove_completed_items: { direction: 'adjust', verb: 'clear_items' },
  },
  calendar: {
    create_event: {
      ...sets(
        { summary: word },
        {
          start_date_time: word,
          end_date_time: word,
          start_date: word,
          end_date: word,
          description: prose,
          location: word,
        },
      ),
      verb: 'add_event',
    },
  },
};

/** Every service that Hearth will send, by `domain.service`. Anything else is refused. */
export const services: ReadonlyMap<string, Service> = new Map(
  Object.entries(BY_DOMAIN).flatMap(([domain, named]) =>
    Object.entries(named).map(([name, service]): [string, Service] => [
      `${domain}.${name}`,
      { ...service, inverse: service.inverse && `${domain}.${service.inverse}` },
    ]),
  ),
);

/** Without the domain: `turn_on`, `turn_off`. */
export function servicesOf(domain: string): string[] {
  return Object.hasOwn(BY_DOMAIN, domain) ? Object.keys(BY_DOMAIN[domain] ?? {}) : [];
}

export function domainOf(id: string): string {
  return id.split('.', 1)[0] ?? '';
}

const ENTRANCES = ['garage', 'gate', 'door'];

/** A cover that lets people in. */
export function isEntrance(entity: Pick<Entity, 'domain' | 'deviceClass'>): boolean {
  return entity.domain === 'cover' && ENTRANCES.includes(entity.deviceClass ?? '');
}

/** How much of the house each mode watches. While it is `arming`, HA does not say for which mode. */
const GUARD: Record<string, number> = {
  home: 1,
  night: 2,
  away: 3,
  vacation: 3,
  custom_bypass: 3,
  arming: 3,
};

function lowersGuard({ service }: Step, state = ''): boolean {
  const guardOf = (text: string): number => GUARD[text.replace(/^.*arm(?:ed)?_/, '')] ?? 0;
  // `pending` is the delay between someone coming in and the siren.
  return state === 'triggered' || state === 'pending' || guardOf(service) < guardOf(state);
}

/** `run` for a service outside the catalogue, such as one that a script calls. */
export function directionOf(step: Step, entity: Entity | undefined): Direction {
  const { brightness_pct, brightness, percentage, position, tilt_position, hvac_mode, operation_mode } =
    step.data;
  const direction = services.get(step.service)?.direction ?? 'run';
  // Going from "away" to "home" switches sensors off, and arming afresh silences a siren.
  if (direction === 'arm' && lowersGuard(step, entity?.state)) return 'disarm';
  if (direction !== 'on' && direction !== 'adjust') return direction;
  if ([brightness_pct, brightness, percentage].includes(0)) return 'off';
  if ([hvac_mode, operation_mode].includes('off')) return 'off';
  const opening = position ?? tilt_position;
  if (opening !== undefined) return opening === 0 ? 'close' : 'open';
  // A speed or a mode starts a device that is off, and must not get round a rule against that.
  const starts = (percentage ?? hvac_mode ?? operation_mode) !== undefined;
  return starts && entity?.state === 'off' ? 'on' : direction;
}

/** Whether the step itself can let someone in. What a scene or script reaches is the policy's to find. */
export function isRisky(step: Step, entity: Entity | undefined): boolean {
  const direction = directionOf(step, entity);
  const domain = domainOf(step.entityId);
  if (domain === 'lock') return direction !== 'lock';
  if (domain === 'alarm_control_panel') return direction !== 'arm';
  if (domain !== 'cover' || (entity && !isEntrance(entity))) return false;
  // Many openers have one relay, so "stop" opens a door that is at rest or closing.
  if (step.service === 'cover.stop_cover') return entity?.state !== 'opening';
  return direction !== 'close';
}
