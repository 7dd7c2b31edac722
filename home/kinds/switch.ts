import type { Kind } from './kind.ts';
import { switched } from './parts/meanings.ts';
import { RUNNING, SWITCHING } from './parts/orders.ts';
import { switchable } from './parts/services.ts';

export const onOff: Kind = {
  domains: ['switch'],
  classes: {
    switch: { parent: 'device', kinds: ['switch', 'input_boolean'] },
    outlet: { parent: 'switch', kinds: ['switch.outlet'], named: ['switch'] },
  },
  appliance: true,
  leftOn: true,
  twoStates: true,
  meanings: switched(),
  services: switchable(),
  verbs: RUNNING,
  opener: 'relay',
  wired: true,
  steady: true,
};

/** A switch that exists only in Home Assistant, and so is no part of "everything". */
export const flag: Kind = {
  domains: ['input_boolean'],
  twoStates: true,
  meanings: switched(),
  services: switchable(),
  verbs: SWITCHING,
  opener: 'relay',
  steady: true,
};
