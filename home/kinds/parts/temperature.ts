import type { Entity, Home } from '../../../core/home.ts';
import type { Snapshot } from '../../../core/receipt.ts';
import { clamp, near, notched, numberOf } from '../../amounts.ts';
import type { Call, Data, Field, Order, Relative } from '../kind.ts';
import { isAbout } from './orders.ts';
import { call, moved } from './services.ts';

function notchOf({ attributes }: Snapshot): number | undefined {
  return numberOf(attributes.target_temp_step) || undefined;
}

/** The field of one setpoint. */
export function setpoint(key: string): Field {
  return {
    limits: ['min_temp', 'max_temp'],
    aka: key === 'temperature' ? ['target_temperature'] : [],
    shows: (wanted, snapshot) =>
      near(snapshot.attributes[key], wanted, (notchOf(snapshot) ?? 0.2) / 2) ?? false,
  };
}

/** Moves the setpoint, or else both ends of the range. */
export const temperatureStep: Relative = {
  service: 'set_temperature',
  move(by, entity) {
    const { attributes } = entity;
    const notch = notchOf(entity);
    const shift = (key: string): Data =>
      moved(attributes[key], key, (now) =>
        clamp(notch ? notched(now, by, notch) : now + by, attributes.min_temp, attributes.max_temp),
      );
    return attributes.temperature == null
      ? { ...shift('target_temp_low'), ...shift('target_temp_high') }
      : shift('temperature');
  },
};

function degrees({ to, direction, by, unit }: Order, home: Home): Data | undefined {
  if (typeof to === 'string' || !['degree', 'celsius', 'fahrenheit'].includes(unit ?? 'degree'))
    return undefined;
  const isFahrenheit = home.temperatureUnit === '°F';
  const scale =
    unit === 'celsius' && isFahrenheit ? 1.8 : unit === 'fahrenheit' && !isFahrenheit ? 1 / 1.8 : 1;
  const toHalf = (value: number): number => (scale === 1 ? value : Math.round(value * 2) / 2);
  if (direction) return { temperature_step: direction * (by ? toHalf(by * scale) : isFahrenheit ? 2 : 1) };
  const converted =
    scale === 1 ? Number(to) : isFahrenheit ? Number(to) * scale + 32 : (Number(to) - 32) * scale;
  return { temperature: toHalf(converted) };
}

/** The calls for an order about a temperature, after those in `first`. */
export function temperatureCalls(
  order: Order,
  entity: Entity,
  home: Home,
  first: Call[],
): Call[] | undefined {
  const { to, direction, vague, attribute, unit } = order;
  if (order.colour || order.kelvin || !isAbout(order, 'temperature', 'target_temperature')) return undefined;
  if (vague && direction && !attribute && !unit && entity.state !== 'heat') return undefined;
  if (to === undefined && !direction) return first;
  const data = degrees(order, home);
  return data && [...first, call('set_temperature', data)];
}
