import { z } from 'zod';
import type { Entity } from '../../../core/home.ts';
import type { Snapshot } from '../../../core/receipt.ts';
import type { Direction } from '../../actions/directions.ts';
import { near, numberOf } from '../../amounts.ts';
import type { Call, Data, Service } from '../kind.ts';

export const percent = z.number().min(0).max(100);
export const word = z.string().min(1).max(255);
export const prose = z.string().max(2000);
export const seconds = z.number().min(0).max(3600);

/** A device that declares no features at all is given the benefit of the doubt. */
export function supports(
  { attributes: { supported_features: bits } }: Entity,
  feature: number | undefined,
): boolean {
  return !feature || typeof bits !== 'number' || (bits & feature) !== 0;
}

export function switchable(on: Partial<Service> = {}, off: Partial<Service> = {}): Record<string, Service> {
  return {
    turn_on: {
      direction: 'on',
      verb: 'turn_on',
      aka: ['on', 'activate', 'run'],
      leadsTo: 'any',
      inverse: 'turn_off',
      ...on,
    },
    turn_off: {
      direction: 'off',
      verb: 'turn_off',
      aka: ['off'],
      leadsTo: ['off', 'standby'],
      inverse: 'turn_on',
      ...off,
    },
  };
}

/** A service that takes a value. */
export function sets(needed: Record<string, z.ZodType>, more: Partial<Service> = {}): Service {
  return {
    direction: 'adjust',
    verb: 'set',
    needs: Object.keys(needed),
    ...more,
    data: { ...needed, ...more.data },
  };
}

/** A service that leaves no state to check. */
export function runs(verb: string, more: Partial<Service> = {}): Service {
  return { direction: 'run', verb, ...more };
}

/** A service that leads to one of some states. */
export function goes(
  direction: Direction,
  verb: string,
  leadsTo: string[],
  more: Partial<Service> = {},
): Service {
  return { direction, verb, leadsTo, ...more };
}

export function call(service: string, data: Data = {}): Call {
  return { service, data };
}

/** Those of the keys that have a value. */
export function pick(attributes: Data, ...keys: string[]): Data {
  return Object.fromEntries(keys.flatMap((key) => (attributes[key] == null ? [] : [[key, attributes[key]]])));
}

export function without(data: Data, keys: string[]): Data {
  return Object.fromEntries(Object.entries(data).filter(([key]) => !keys.includes(key)));
}

/** By service, the setting that it puts back. */
export function setters(attributes: Data, keys: Record<string, string>): Call[] {
  return Object.entries(keys).map(([service, key]) => call(service, pick(attributes, key)));
}

/** A setting after a change, or nothing if it is not known. */
export function moved(now: unknown, key: string, move: (value: number) => number): Data {
  const value = numberOf(now);
  return value === undefined ? {} : { [key]: move(value) };
}

/** For a value that shows as the state itself. */
export function showsAsState(wanted: unknown, { state }: Snapshot): boolean | undefined {
  return typeof wanted === 'number' ? near(state, wanted, 1e-6) : state === wanted;
}

export function listed({ attributes }: Pick<Entity, 'attributes'>, key: string): string[] {
  const list = attributes[key];
  return Array.isArray(list) ? list.map(String) : [];
}

/** A speed or a mode starts a device that is off, and must not get round a rule against that. */
export function startsOrStops(
  value: unknown,
  off: unknown,
  state: string | undefined,
): Direction | undefined {
  if (value === off) return 'off';
  return value !== undefined && state === 'off' ? 'on' : undefined;
}
