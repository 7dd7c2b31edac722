import { z } from 'zod';
import type { Kind } from './kind.ts';
import { numeric } from './parts/numeric.ts';
import { runs, sets, showsAsState } from './parts/services.ts';

export const counter: Kind = {
  ...numeric,
  domains: ['counter'],
  classes: { tally: { kinds: ['counter'] } },
  services: {
    set_value: sets({ value: z.number().int() }),
    reset: runs('reset'),
  },
  fields: { value: { limits: ['minimum', 'maximum'], shows: showsAsState } },
  verbs: [{ cancel: 'reset' }],
  // It may be counting a child's turns at the console.
  adultsOnly: true,
  helper: true,
};
