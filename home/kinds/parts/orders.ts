import type { Entity } from '../../../core/home.ts';
import type { Call, Data, Level, Order } from '../kind.ts';
import { call } from './services.ts';

const LEVELS: Record<Level, number> = { max: 100, half: 50, low: 25, min: 0 };
/** In percent, when no amount is said. */
const STEP = { usual: 20, little: 10 };

/** The verbs of what is switched on and off. Chinese has one word for on and open. */
export const SWITCHING: Record<string, string>[] = [
  { on: 'turn_on', off: 'turn_off', toggle: 'toggle' },
  { open: 'turn_on', close: 'turn_off' },
];

/** The same, for what is also started and stopped. */
export const RUNNING: Record<string, string>[] = SWITCHING.map((verbs, at) =>
  at === 0 ? verbs : { ...verbs, run: 'turn_on', stop: 'turn_off' },
);

/** The same, for what can also swing. */
export const SWINGING: Record<string, string>[] = RUNNING.map((verbs, at) =>
  at === 0 ? { ...verbs, swing: 'oscillate', stop_swinging: 'stop_oscillating' } : verbs,
);

/** Whether each of those two calls leaves it swinging. */
export const OSCILLATES: ReadonlyMap<string, boolean> = new Map([
  ['oscillate', true],
  ['stop_oscillating', false],
]);

/** Whether the order sets one of these attributes, or names none, on a device that is to be on. */
export function isAbout({ attribute, verb }: Order, ...attributes: string[]): boolean {
  return (!attribute || attributes.includes(attribute)) && ['on', 'open', 'run'].includes(verb ?? 'on');
}

export function isPlain({ colour, kelvin, mode }: Order): boolean {
  return !colour && !kelvin && !mode;
}

/** "Turn on the humidifier at 55%" asks for two things. */
export function starting({ verb }: Order, { state }: Entity): Call[] {
  return verb && state === 'off' ? [call('turn_on')] : [];
}

/** The data for a percentage, under `key` when absolute and `stepKey` when relative. */
export function percentage(order: Order, key: string, stepKey: string, least = 0): Data | undefined {
  const { to, direction, by, little, unit } = order;
  if (unit && unit !== 'percent') return undefined;
  const amount =
    typeof to === 'string' ? Math.max(LEVELS[to], least) : (to ?? by ?? STEP[little ? 'little' : 'usual']);
  if (amount < 0 || amount > 100) return undefined;
  return direction ? { [stepKey]: direction * amount } : { [key]: amount };
}
