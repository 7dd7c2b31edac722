import { z } from 'zod';
import type { Kind } from './kind.ts';
import { numeric } from './parts/numeric.ts';
import { sets, showsAsState } from './parts/services.ts';

export const number: Kind = {
  ...numeric,
  domains: ['number', 'input_number'],
  services: { set_value: sets({ value: z.number() }) },
  fields: { value: { limits: ['min', 'max'], shows: showsAsState } },
  wired: true,
};
