import type { EntityInput } from './home-file.ts';
import type { Attributes } from './house.ts';

const UNITS: Record<string, string> = {
  temperature: '°C',
  humidity: '%',
  battery: '%',
  power: 'W',
  energy: 'kWh',
  voltage: 'V',
  illuminance: 'lx',
  pm25: 'μg/m³',
  carbon_dioxide: 'ppm',
  signal_strength: 'dBm',
};

/** Its id follows from its name, as in Home Assistant. */
export function entity(
  domain: string,
  name: string,
  area: string | null,
  state: string | number,
  attributes: Attributes = {},
): EntityInput {
  const slug = name.toLowerCase().replace(/'s?/g, '').replaceAll('.', '').replace(/\W+/g, '_');
  return { entity_id: `${domain}.${slug}`, name, area, state, attributes };
}

export function sensor(name: string, area: string | null, kind: string, value: number | string): EntityInput {
  const state_class = kind === 'energy' ? 'total_increasing' : 'measurement';
  return entity('sensor', name, area, value, {
    device_class: kind,
    unit_of_measurement: UNITS[kind],
    state_class,
  });
}

export function detector(name: string, area: string | null, kind: string): EntityInput {
  return entity('binary_sensor', name, area, 'off', { device_class: kind });
}

/** Lit when given a brightness. */
export function light(
  name: string,
  area: string,
  brightness: number | null = null,
  modes = ['brightness'],
): EntityInput {
  const range = modes.includes('color_temp') && { min_color_temp_kelvin: 2000, max_color_temp_kelvin: 6500 };
  return entity('light', name, area, brightness ? 'on' : 'off', {
    supported_color_modes: modes,
    brightness,
    ...range,
  });
}

export function blind(name: string, area: string, kind: string): EntityInput {
  return entity('cover', name, area, 'open', {
    device_class: kind,
    current_position: 100,
    supported_features: 15,
  });
}

export function fan(name: string, area: string, percentage = 0): EntityInput {
  return entity('fan', name, area, percentage ? 'on' : 'off', {
    percentage,
    percentage_step: 1,
    supported_features: 49,
  });
}
