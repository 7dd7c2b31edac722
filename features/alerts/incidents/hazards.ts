import type { Entity, Home } from '../../../core/home.ts';
import type { Hazard } from '../../../db/incidents.ts';
import { isOffline } from '../../../home/kinds/states.ts';
import { alertWords } from '../words.ts';

const BY_CLASS: Record<string, Hazard> = {
  smoke: 'smoke',
  carbon_monoxide: 'carbon_monoxide',
  gas: 'gas',
  moisture: 'leak',
};
const VALVE_CLASS: Partial<Record<Hazard, string>> = { leak: 'water', gas: 'gas' };
const MAX_VALVES = 2;

/** By device class, exposed or not: Home Assistant exposes none of these by default. */
export function hazardOf(entity: Entity, home: Home): Hazard | undefined {
  if (entity.domain === 'alarm_control_panel') return 'alarm';
  if (entity.domain !== 'binary_sensor') return undefined;
  const hazard = BY_CLASS[entity.deviceClass ?? ''];
  // A group's members report for themselves, with their rooms.
  if (!hazard || Array.isArray(entity.attributes.entity_id)) return undefined;
  return hazard === 'leak' && isOutdoorWater(entity, home) ? undefined : hazard;
}

/** Undefined while it is offline, which clears nothing: the fire may have reached it. */
export function isSounding({ state }: Entity): boolean | undefined {
  return isOffline(state) ? undefined : state === 'on' || state === 'triggered';
}

/** The valves that would stop it, if any are open. */
export function valvesFor(hazard: Hazard, home: Home): Entity[] {
  const deviceClass = VALVE_CLASS[hazard];
  if (!deviceClass) return [];
  return [...home.entities.values()]
    .filter(
      (entity) => entity.domain === 'valve' && entity.deviceClass === deviceClass && entity.state === 'open',
    )
    .filter((valve) => !isOutdoorWater(valve, home))
    .slice(0, MAX_VALVES);
}

function isOutdoorWater({ name, deviceId }: Entity, home: Home): boolean {
  const device = home.devices.get(deviceId ?? '');
  const called = [name, device?.name, device?.model].join(' ').replaceAll('_', ' ');
  // "Garden room leak" is a leak, whatever else is in its name.
  if (alertWords.some(({ leak }) => leak.test(name))) return false;
  return alertWords.some(({ outdoor_water }) => outdoor_water.test(called));
}
