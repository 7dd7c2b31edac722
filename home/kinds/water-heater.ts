import { z } from 'zod';
import type { Kind } from './kind.ts';
import { wholeDomain } from './parts/classes.ts';
import { SWITCHING, starting } from './parts/orders.ts';
import {
  call,
  listed,
  pick,
  sets,
  showsAsState,
  startsOrStops,
  supports,
  switchable,
  word,
} from './parts/services.ts';
import { setpoint, temperatureCalls, temperatureStep } from './parts/temperature.ts';

const CAN = { target: 1, mode: 2, switch: 8 };
const MODES = ['eco', 'electric', 'performance', 'high_demand', 'heat_pump', 'gas'];

const isOff = (mode: string): boolean => mode.toLowerCase() === 'off';

export const waterHeater: Kind = {
  domains: ['water_heater'],
  classes: { water_heater: wholeDomain('water_heater', 'switch') },
  thermal: true,

  // Its state is its mode, and makers add their own.
  meanings({ attributes = {}, state = 'on' }) {
    const modes = new Set(['on', ...MODES, ...listed({ attributes }, 'operation_list'), state]);
    const on = [...modes].filter((mode) => !isOff(mode) && mode !== 'unavailable' && mode !== 'unknown');
    return { loosely: { on, off: ['off'], running: on, stopped: ['off'] } };
  },
  freeStates: 'mode',
  readings: {
    temperature: 'current_temperature',
    target_temperature: 'temperature',
    preset: 'operation_mode',
  },
  chief: 'target_temperature',
  essentials: ['current_temperature', 'temperature'],

  services: {
    ...switchable({ feature: CAN.switch }, { feature: CAN.switch }),
    set_temperature: sets(
      { temperature: z.number() },
      { feature: CAN.target, data: { operation_mode: word } },
    ),
    set_operation_mode: sets({ operation_mode: word }, { feature: CAN.mode }),
  },
  fields: {
    temperature: setpoint('temperature'),
    operation_mode: { aka: ['mode'], choices: 'operation_list', about: 'preset', shows: showsAsState },
  },
  steps: { temperature_step: temperatureStep },
  fit({ service }, entity) {
    if (!service.startsWith('turn_') || supports(entity, CAN.switch)) return undefined;
    const modes = listed(entity, 'operation_list').filter((mode) => isOff(mode) === (service === 'turn_off'));
    const mode = modes.includes(entity.state) ? entity.state : modes[0];
    return mode ? call('set_operation_mode', { operation_mode: mode }) : undefined;
  },

  verbs: SWITCHING,
  setting: (order, entity, home) =>
    order.mode ? undefined : temperatureCalls(order, entity, home, starting(order, entity)),

  settings: ['temperature'],
  context: ['target_temp_step'],
  restore: ({ state, attributes }, [byState]) => [
    byState ?? call('set_operation_mode', { operation_mode: state }),
    call('set_temperature', pick(attributes, 'temperature')),
  ],

  direction: ({ data }, state) => startsOrStops(data.operation_mode, 'off', state),
  // It can be set to scald.
  adultsOnly: true,
};
