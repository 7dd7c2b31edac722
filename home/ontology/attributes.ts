import type { Entity, Home } from '../../core/home.ts';

/** Something that can be measured or detected. Its words are in each language's `resolver/vocabulary.yaml`. */
export interface AttributeDefinition {
  quantity: string;
  /** The usual unit. A reading always carries the unit that Home Assistant gave it. */
  unit?: string;
  /** Device classes of the sensors that report it, besides the one with its own name. */
  deviceClasses?: string[];
  /** Units that identify it on a sensor without a device class. */
  units?: string[];
  /** By domain, the entity attribute that holds it. */
  from?: Record<string, string>;
  /** The value of that entity attribute which means 100%. */
  full?: number;
}

const measured = (quantity: string, unit?: string, ...deviceClasses: string[]): AttributeDefinition => ({
  quantity,
  unit,
  deviceClasses,
});
const each = (ids: string, definition: AttributeDefinition): Record<string, AttributeDefinition> =>
  Object.fromEntries(ids.split(' ').map((id) => [id, definition]));

export const builtInAttributes: Record<string, AttributeDefinition> = {
  temperature: {
    quantity: 'temperature',
    units: ['°C', '°F'],
    from: { climate: 'current_temperature', water_heater: 'current_temperature', weather: 'temperature' },
  },
  target_temperature: {
    quantity: 'temperature',
    from: { climate: 'temperature', water_heater: 'temperature' },
  },
  humidity: {
    ...measured('ratio', '%'),
    from: { climate: 'current_humidity', humidifier: 'current_humidity', weather: 'humidity' },
  },
  brightness: { ...measured('ratio', '%'), from: { light: 'brightness' }, full: 255 },
  colour: { quantity: 'colour' },
  colour_temperature: { ...measured('colour', 'K'), from: { light: 'color_temp_kelvin' } },
  volume: { ...measured('ratio', '%'), from: { media_player: 'volume_level' }, full: 1 },
  fan_speed: { ...measured('ratio', '%'), from: { fan: 'percentage' } },
  position: { ...measured('ratio', '%'), from: { cover: 'current_position', valve: 'current_position' } },
  battery: measured('ratio', '%', 'battery_charging'),
  moisture: measured('ratio', '%'),
  power: { ...measured('power', 'W'), units: ['W', 'kW'] },
  apparent_power: measured('power', 'VA'),
  reactive_power: measured('power', 'var'),
  power_factor: measured('ratio'),
  energy: { ...measured('energy', 'kWh'), units: ['kWh', 'Wh'] },
  energy_storage: measured('energy', 'kWh'),
  voltage: measured('voltage', 'V'),
  current: measured('current', 'A'),
  frequency: measured('frequency', 'Hz'),
  illuminance: { ...measured('illuminance', 'lx'), units: ['lx'] },
  irradiance: measured('irradiance', 'W/m²'),
  ...each('pressure atmospheric_pressure', measured('pressure', 'hPa')),
  aqi: measured('index'),
  ...each('carbon_dioxide carbon_monoxide', measured('concentration', 'ppm')),
  ...each(
    'nitrogen_dioxide nitrogen_monoxide nitrous_oxide sulphur_dioxide ozone pm1 pm25 pm10',
    measured('concentration', 'µg/m³'),
  ),
  volatile_organic_compounds: measured('concentration', 'µg/m³', 'volatile_organic_compounds_parts'),
  gas: measured('volume', 'm³'),
  water: measured('volume', 'L'),
  capacity: measured('volume', 'L', 'volume', 'volume_storage', 'water', 'gas'),
  precipitation: measured('length', 'mm'),
  precipitation_intensity: measured('speed', 'mm/h'),
  ...each('speed wind_speed', measured('speed', 'km/h')),
  distance: measured('length', 'km'),
  duration: measured('time', 'min'),
  weight: measured('mass', 'kg'),
  data_rate: measured('data rate', 'Mbit/s'),
  data_size: measured('data', 'MB'),
  signal_strength: measured('signal', 'dBm'),
  sound_pressure: measured('sound', 'dB'),
  monetary: measured('money'),
  date: measured('time', undefined, 'timestamp'),
  ...each(
    'motion occupancy presence smoke sound vibration light opening problem tamper update connectivity safety',
    measured('yes or no'),
  ),
};

export function isSensor(entity: Pick<Entity, 'domain'>): boolean {
  return entity.domain === 'sensor' || entity.domain === 'binary_sensor';
}

export function reports(entity: Entity, id: string, definition: AttributeDefinition): boolean {
  if (definition.from?.[entity.domain]) return true;
  if (!isSensor(entity)) return false;
  const { deviceClass } = entity;
  if (!deviceClass) return definition.units?.includes(String(entity.attributes.unit_of_measurement)) ?? false;
  // Home Assistant's sensor class `volume` is litres, not loudness.
  return (
    (deviceClass === id && !definition.full) || (definition.deviceClasses?.includes(deviceClass) ?? false)
  );
}

export interface Measure {
  value: number;
  unit: string;
}

/** The entity's number for an attribute, or its own state when none is named. Undefined if it has none now. */
export function measure(
  entity: Entity,
  home: Pick<Home, 'temperatureUnit'>,
  definition?: AttributeDefinition,
): Measure | undefined {
  if (entity.state === 'unavailable') return undefined;
  const source = definition?.from?.[entity.domain];
  const raw = source ? entity.attributes[source] : entity.state;
  const value = typeof raw === 'number' || (typeof raw === 'string' && raw.trim()) ? Number(raw) : Number.NaN;
  if (!Number.isFinite(value)) return undefined;
  if (!source) return { value, unit: String(entity.attributes.unit_of_measurement ?? '') };
  if (definition.full) return { value: Math.round((value / definition.full) * 100), unit: '%' };
  if (definition.quantity !== 'temperature') return { value, unit: definition.unit ?? '' };
  return { value, unit: String(entity.attributes.temperature_unit ?? home.temperatureUnit) };
}
