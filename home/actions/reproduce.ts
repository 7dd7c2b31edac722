import type { Step } from '../../core/home.ts';
import { isMapping } from '../../core/json.ts';
import type { Snapshot } from '../../core/receipt.ts';
import { domainOf, services, servicesOf } from './services.ts';
import { numberOf } from './values.ts';

type Call = [service: string, data?: Step['data']];

/** States that a device only passes through, and where it was heading. */
const HEADING: Record<string, string> = {
  opening: 'open',
  closing: 'closed',
  locking: 'locked',
  unlocking: 'unlocked',
  returning: 'docked',
};

/** The steps that bring an entity to a state, as a scene or an undo does. Empty if there is no way. */
export function stepsToReach(entityId: string, { state, attributes }: Snapshot): Step[] {
  if (state === 'unavailable' || state === 'unknown') return [];
  const domain = domainOf(entityId);
  return callsFor(domain, HEADING[state] ?? state, attributes)
    .map(([service, data = {}]) => ({ entityId, service: `${domain}.${service}`, data }))
    .filter(({ service, data }) => {
      const known = services.get(service);
      return known && (!known.needs || Object.keys(data).length > 0);
    });
}

function callsFor(domain: string, state: string, attributes: Snapshot['attributes']): Call[] {
  const pick = (...keys: string[]): Step['data'] =>
    Object.fromEntries(keys.flatMap((key) => (attributes[key] == null ? [] : [[key, attributes[key]]])));
  const setter = (key: string, service = `set_${key}`): Call => [service, pick(key)];
  const byState = servicesOf(domain)
    .filter((name) => {
      const { leadsTo } = services.get(`${domain}.${name}`) ?? {};
      return leadsTo === 'any' ? state === 'on' : leadsTo?.[0] === state;
    })
    .slice(0, 1)
    .map((name): Call => [name]);

  switch (domain) {
    case 'light': {
      const white = attributes.color_mode === 'color_temp';
      const colours = white
        ? ['color_temp_kelvin']
        : ['hs_color', 'rgb_color', 'color_temp_kelvin', 'color_name'];
      const [level = ''] = Object.keys(pick('brightness', 'brightness_pct'));
      const [colour = ''] = Object.keys(pick(...colours));
      return state === 'on' ? [['turn_on', pick(level, colour)]] : byState;
    }
    case 'fan': {
      if (state !== 'on') return byState;
      const speed = pick(attributes.preset_mode ? 'preset_mode' : 'percentage');
      return [['turn_on', speed], setter('oscillating', 'oscillate'), setter('direction')];
    }
    case 'cover':
    case 'valve': {
      const position = numberOf(attributes.current_position) ?? 0;
      const tilt = numberOf(attributes.current_tilt_position);
      const partly: Call[] = [[`set_${domain}_position`, { position }]];
      const tilting: Call[] =
        tilt === undefined ? [] : [['set_cover_tilt_position', { tilt_position: tilt }]];
      return [...(position > 0 && position < 100 ? partly : byState), ...tilting];
    }
    case 'climate': {
      const range = pick('target_temp_low', 'target_temp_high');
      return [
        ['set_hvac_mode', { hvac_mode: state }],
        ['set_temperature', attributes.temperature == null ? range : pick('temperature')],
        ...['fan_mode', 'preset_mode', 'swing_mode', 'humidity'].map((key) => setter(key)),
      ];
    }
    case 'water_heater':
      return [byState[0] ?? ['set_operation_mode', { operation_mode: state }], setter('temperature')];
    case 'humidifier':
      return [...byState, setter('humidity'), setter('mode')];
    case 'media_player':
      if (state === 'off' || state === 'standby') return [['turn_off']];
      return [
        ['turn_on'],
        ...(state === 'on' ? [] : byState),
        setter('volume_level', 'volume_set'),
        setter('is_volume_muted', 'volume_mute'),
        setter('source', 'select_source'),
        setter('sound_mode', 'select_sound_mode'),
        setter('shuffle', 'shuffle_set'),
        setter('repeat', 'repeat_set'),
      ];
    case 'vacuum':
      return [...byState, setter('fan_speed')];
    case 'number':
    case 'input_number':
      return [['set_value', { value: numberOf(state) }]];
    case 'text':
    case 'input_text':
      return [['set_value', { value: state }]];
    case 'select':
    case 'input_select':
      return [['select_option', { option: state }]];
    case 'input_datetime':
      return [
        [
          'set_datetime',
          { [state.includes(' ') ? 'datetime' : state.includes(':') ? 'time' : 'date']: state },
        ],
      ];
    case 'script':
      return [];
    default:
      return byState;
  }
}

/** Reads one value of a scene's `entities`: a bare state, or a state with attributes. */
export function sceneState(value: unknown): Snapshot {
  const { state, ...attributes } = isMapping(value) ? value : { state: value };
  // YAML reads a bare `on` as true.
  return {
    state: typeof state === 'boolean' ? (state ? 'on' : 'off') : String(state ?? 'unknown'),
    attributes,
  };
}
