import { z } from 'zod';
import type { Kind } from './kind.ts';
import { call, runs, sets, showsAsState } from './parts/services.ts';

export const counter: Kind = {
  domains: ['counter'],
  classes: { tally: { kinds: ['counter'] } },
  services: {
    set_value: sets({ value: z.number().int() }),
    reset: runs('reset'),
  },
  fields: { value: { limits: ['minimum', 'maximum'], shows: showsAsState } },
  verbs: [{ cancel: 'reset' }],
  restore: ({ state }) => [call('set_value', { value: Number(state) })],
  // It may be counting a child's turns at the console.
  adultsOnly: true,
};
