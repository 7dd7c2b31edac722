import { near, numberOf } from '../amounts.ts';
import type { Kind } from './kind.ts';
import { switched } from './parts/meanings.ts';
import { isAbout, isPlain, percentage, RUNNING, starting } from './parts/orders.ts';
import { call, percent, sets, setters, switchable, word } from './parts/services.ts';

const HAS_MODES = 1;

export const humidifier: Kind = {
  domains: ['humidifier'],
  classes: {
    humidifier: {
      parent: 'device',
      kinds: ['humidifier.humidifier'],
      named: ['humidifier', 'switch'],
      impliedBy: ['humidity'],
    },
    dehumidifier: { parent: 'device', kinds: ['humidifier.dehumidifier'], named: ['humidifier', 'switch'] },
  },
  appliance: true,
  leftOn: true,
  readsRoom: true,

  meanings: switched(),
  readings: { humidity: 'current_humidity', preset: 'mode' },
  essentials: ['current_humidity', 'humidity'],

  services: {
    ...switchable(),
    set_humidity: sets({ humidity: percent }),
    set_mode: sets({ mode: word }, { feature: HAS_MODES }),
  },
  fields: {
    humidity: {
      limits: ['min_humidity', 'max_humidity'],
      shows: (wanted, { attributes }) =>
        near(attributes.humidity, wanted, (numberOf(attributes.target_humidity_step) ?? 1) / 2),
    },
    mode: { choices: 'available_modes', about: 'preset' },
  },

  verbs: RUNNING,
  setting(order, entity) {
    const data = isPlain(order) && isAbout(order, 'humidity') && percentage(order, 'humidity', '');
    return data && typeof order.to === 'number'
      ? [...starting(order, entity), call('set_humidity', data)]
      : undefined;
  },

  settings: ['humidity', 'mode'],
  context: ['target_humidity_step'],
  restore: ({ attributes }, byState) => [
    ...byState,
    ...setters(attributes, { set_humidity: 'humidity', set_mode: 'mode' }),
  ],
};
