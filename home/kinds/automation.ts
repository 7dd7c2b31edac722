import { z } from 'zod';
import type { Kind } from './kind.ts';
import { SWITCHING } from './parts/orders.ts';
import { runs, switchable } from './parts/services.ts';

export const automation: Kind = {
  domains: ['automation'],
  classes: { automation: { kinds: ['automation'] } },
  meanings: { loosely: { on: ['on'], off: ['off'] } },
  services: {
    trigger: runs('run', { aka: ['run'], data: { skip_condition: z.boolean() } }),
    ...switchable(),
  },
  verbs: [{ ...SWITCHING[0] }, { ...SWITCHING[1], run: 'trigger' }],
  mark: 'last_triggered',
  // Limits on a child are usually automations, and are not the child's to lift.
  adultsOnly: true,
  unexposed: { automations: ['automation'] },
};
