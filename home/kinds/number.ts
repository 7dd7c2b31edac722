import { z } from 'zod';
import { numberOf } from '../amounts.ts';
import type { Kind } from './kind.ts';
import { call, sets, showsAsState } from './parts/services.ts';

export const number: Kind = {
  domains: ['number', 'input_number'],
  services: { set_value: sets({ value: z.number() }) },
  fields: { value: { limits: ['min', 'max'], shows: showsAsState } },
  settle({ service, data }, { state, attributes }) {
    const sign = service === 'increment' ? 1 : service === 'decrement' ? -1 : 0;
    return sign
      ? call('set_value', { ...data, value: Number(state) + sign * Number(attributes.step ?? 1) })
      : undefined;
  },
  restore: ({ state }) => [call('set_value', { value: numberOf(state) })],
};
