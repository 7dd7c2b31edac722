import { z } from 'zod';
import { ApiError, type Patch, type State } from '../house.ts';
import {
  among,
  becomes,
  between,
  chooses,
  clamp,
  onOff,
  refuse,
  type Services,
  service,
  supports,
  within,
} from './service.ts';

const degrees = z.coerce.number();

function spin(percentage: number): Patch {
  return { state: percentage > 0 ? 'on' : 'off', attributes: { percentage, preset_mode: undefined } };
}

function faster({ state, attributes }: State, direction: number, step?: number): Patch {
  const current = state === 'on' ? Number(attributes.percentage ?? 100) : 0;
  const size = step ?? Number(attributes.percentage_step ?? 25);
  return spin(clamp(Math.round(current + direction * size), 0, 100));
}

function preset(entity: State, mode: string): Patch {
  return { state: 'on', attributes: { preset_mode: among(entity, 'preset_modes', mode) } };
}

const step = { percentage_step: between(0, 100).optional() };

export const fan: Services = {
  turn_on: service(
    { percentage: between(0, 100).optional(), preset_mode: z.string().optional() },
    (entity, { preset_mode, percentage }) => {
      if (preset_mode) return preset(entity, preset_mode);
      return percentage === undefined && entity.state === 'on' ? { state: 'on' } : spin(percentage ?? 100);
    },
    32,
  ),
  turn_off: service({}, () => spin(0), 16),
  toggle: service({}, ({ state }) => spin(state === 'on' ? 0 : 100)),
  set_percentage: service({ percentage: between(0, 100) }, (_, data) => spin(data.percentage), 1),
  increase_speed: service(step, (entity, data) => faster(entity, 1, data.percentage_step), 1),
  decrease_speed: service(step, (entity, data) => faster(entity, -1, data.percentage_step), 1),
  oscillate: service({ oscillating: z.boolean() }, (_, attributes) => ({ attributes }), 2),
  set_direction: chooses('direction', 'directions', 4),
  set_preset_mode: service(
    { preset_mode: z.string() },
    (entity, data) => preset(entity, data.preset_mode),
    9,
  ),
};

function wake({ state, attributes }: State): Patch {
  const modes = (attributes.hvac_modes ?? ['heat']) as string[];
  const mode = ['heat_cool', 'heat', 'cool', ...modes].find((name) => name !== 'off' && modes.includes(name));
  return { state: state === 'off' ? mode : state };
}

const setHumidity = service({ humidity: between(0, 100) }, (entity, data) => ({
  attributes: { humidity: within(entity, 'min_humidity', 'max_humidity', data.humidity) },
}));

function checkSetpoints(entity: State, wanted: Record<string, number | undefined>): void {
  const { temperature, target_temp_low: low, target_temp_high: high } = wanted;
  if ((low === undefined) !== (high === undefined))
    throw new ApiError(
      'invalid_format',
      "some but not all values in the same group of inclusion 'temperature'",
    );
  if (temperature !== undefined && !supports(entity, 1))
    refuse('The entity does not support a target temperature');
  if (low !== undefined && !supports(entity, 2))
    refuse('The entity does not support a target temperature range');
  if (Number(low) > Number(high)) refuse('The lower target temperature can not be higher than the upper');
}

export const climate: Services = {
  turn_on: service({}, wake, 256),
  turn_off: becomes('off', 128),
  toggle: service({}, (entity) => (entity.state === 'off' ? wake(entity) : { state: 'off' })),
  set_hvac_mode: service({ hvac_mode: z.string() }, (entity, data) => ({
    state: among(entity, 'hvac_modes', data.hvac_mode),
  })),
  set_temperature: service(
    {
      temperature: degrees.optional(),
      target_temp_low: degrees.optional(),
      target_temp_high: degrees.optional(),
      hvac_mode: z.string().optional(),
    },
    (entity, { hvac_mode, ...attributes }) => {
      checkSetpoints(entity, attributes);
      for (const value of Object.values(attributes)) within(entity, 'min_temp', 'max_temp', value);
      return { state: hvac_mode && among(entity, 'hvac_modes', hvac_mode), attributes };
    },
    1 | 2,
  ),
  set_humidity: { ...setHumidity, feature: 4 },
  set_fan_mode: chooses('fan_mode', 'fan_modes', 8),
  set_preset_mode: chooses('preset_mode', 'preset_modes', 16),
  set_swing_mode: chooses('swing_mode', 'swing_modes', 32),
};

export const humidifier: Services = {
  ...onOff(),
  set_humidity: setHumidity,
  set_mode: chooses('mode', 'available_modes', 1),
};

function operate(mode: string): Patch {
  return { state: mode, attributes: { operation_mode: mode } };
}

export const waterHeater: Services = {
  turn_on: service({}, ({ state }) => operate(state === 'off' ? 'eco' : state), 8),
  turn_off: service({}, () => operate('off'), 8),
  set_temperature: service(
    { temperature: degrees, operation_mode: z.string().optional() },
    (entity, data) => ({
      state: data.operation_mode,
      attributes: { temperature: within(entity, 'min_temp', 'max_temp', data.temperature) },
    }),
    1,
  ),
  set_operation_mode: service(
    { operation_mode: z.string() },
    (entity, data) => operate(among(entity, 'operation_list', data.operation_mode)),
    2,
  ),
  set_away_mode: service({ away_mode: z.boolean() }, (_, data) => ({
    attributes: { away_mode: data.away_mode ? 'on' : 'off' },
  })),
};
