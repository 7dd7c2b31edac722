import { cannot } from '../actions/plan-error.ts';
import { clamp } from '../amounts.ts';
import { HIDDEN } from '../secrets.ts';
import type { Kind } from './kind.ts';
import { call, sets, showsAsState, word } from './parts/services.ts';

export const text: Kind = {
  domains: ['text', 'input_text'],
  // Such a helper often holds the alarm's code.
  wordFor: (_, { attributes }) => (attributes?.mode === 'password' ? HIDDEN : undefined),
  services: { set_value: sets({ value: word }) },
  fields: { value: { shows: showsAsState } },
  fit({ data }, entity) {
    const { mode, min, max } = entity.attributes;
    if (mode === 'password')
      throw cannot(entity, 'secret', 'holds a secret, which is set in Home Assistant alone.');
    const { length } = String(data.value);
    if (clamp(length, min, max) === length) return undefined;
    throw cannot(entity, 'length', `takes from ${min} to ${max} characters.`, {
      min: Number(min),
      max: Number(max),
    });
  },
  restore: ({ state }) => [call('set_value', { value: state })],
  wired: true,
};
