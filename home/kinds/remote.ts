import type { Kind } from './kind.ts';
import { switched } from './parts/meanings.ts';
import { SWITCHING } from './parts/orders.ts';
import { switchable, word } from './parts/services.ts';

export const remote: Kind = {
  domains: ['remote'],
  classes: { remote: { kinds: ['remote'] } },
  meanings: switched(),
  services: switchable({ data: { activity: word } }),
  fields: { activity: { choices: 'activity_list' } },
  verbs: SWITCHING,
};
