import { numberOf } from '../../amounts.ts';
import type { Kind, Order } from '../kind.ts';
import { isPlain } from './orders.ts';
import { call, moved, without } from './services.ts';

/** What models write for the amount of an increment. */
const AMOUNTS = ['by', 'value', 'amount', 'step'];
const SIGNS = new Map([
  ['increment', 1],
  ['decrement', -1],
]);
const UNITS: Record<string, RegExp> = { percent: /^%$/, degree: /^°/, celsius: /^°C$/, fahrenheit: /^°F$/ };

function isInUnit({ unit }: Order, own: unknown): boolean {
  return !unit || !!UNITS[unit]?.test(String(own));
}

/** What counters and numbers share: their state is a value, which is set, added to or taken from. */
export const numeric: Partial<Kind> = {
  steps: {
    value_step: {
      service: 'set_value',
      move: (by, { state }) => moved(state, 'value', (now) => Number((now + by).toFixed(6))),
    },
  },
  moreUsage: 'set_value {value}, increment {by} (to add), decrement {by} (to subtract or take off)',
  settle({ service, data }, { attributes }) {
    const sign = SIGNS.get(service);
    if (!sign) return undefined;
    const given = AMOUNTS.map((key) => data[key]).find((each) => each !== undefined);
    const amount = Math.abs(numberOf(given ?? attributes.step ?? 1) ?? Number.NaN);
    return call('set_value', { ...without(data, AMOUNTS), value_step: sign * amount });
  },
  setting(order, { attributes }) {
    const { verb, attribute, to, direction, by } = order;
    if (verb || attribute || !isPlain(order) || !isInUnit(order, attributes.unit_of_measurement))
      return undefined;
    if (direction) return [call(direction > 0 ? 'increment' : 'decrement', by ? { by } : {})];
    return typeof to === 'number' ? [call('set_value', { value: to })] : undefined;
  },
  // A number is often named after its device, and "the Dyson to 50%" means the device.
  idleness: () => 0.9,
  restore: ({ state }) => [call('set_value', { value: numberOf(state) })],
};
