import { z } from 'zod';
import type { Kind } from './kind.ts';
import { wholeDomain } from './parts/classes.ts';
import { switched } from './parts/meanings.ts';
import { SWITCHING } from './parts/orders.ts';
import { seconds, supports, switchable, word } from './parts/services.ts';

const CAN = { on: 1, off: 2, tone: 4, volume_level: 8, duration: 16 };

export const siren: Kind = {
  domains: ['siren'],
  classes: { siren: wholeDomain('siren') },
  meanings: switched(),
  services: switchable(
    {
      feature: CAN.on,
      data: { tone: word, duration: seconds.min(1), volume_level: z.number().min(0).max(1) },
    },
    { feature: CAN.off },
  ),
  fields: { tone: { choices: 'available_tones' } },
  ignores: (data, entity) =>
    (['tone', 'volume_level', 'duration'] as const).filter(
      (key) => key in data && !supports(entity, CAN[key]),
    ),
  verbs: SWITCHING,
  notable: true,
  opener: 'named',
};
