import type { Kind } from './kind.ts';

const MODES = ['eco', 'electric', 'performance', 'high_demand', 'heat_pump', 'gas'];

export const waterHeater: Kind = {
  domains: ['water_heater'],
  meanings: ({ attributes }) => {
    const listed = Array.isArray(attributes?.operation_list) ? attributes.operation_list.map(String) : [];
    const on = [...new Set(['on', ...MODES, ...listed])].filter((mode) => mode.toLowerCase() !== 'off');
    return { loosely: { on, off: ['off'], running: on, stopped: ['off'] } };
  },
};
