import type { Kind } from './kind.ts';
import { wholeDomain } from './parts/classes.ts';
import { docks, halts, robot } from './parts/robot.ts';
import { goes } from './parts/services.ts';

const CAN = { start: 1, pause: 2, dock: 4, stop: 8 };

export const lawnMower: Kind = {
  // One that is stopped where it stands stays out in the rain.
  ...robot('mowing', { on: 'start_mowing', mow: 'start_mowing', off: 'dock', stop: 'dock' }),
  domains: ['lawn_mower'],
  classes: { lawn_mower: { ...wholeDomain('lawn_mower'), impliedBy: ['mow'] } },
  services: {
    start_mowing: goes('on', 'start', ['mowing'], {
      feature: CAN.start,
      aka: ['start', 'turn_on'],
      inverse: 'dock',
    }),
    pause: halts('pause', { feature: CAN.pause, instead: ['stop', 'dock'], inverse: 'start_mowing' }),
    stop: halts('stop', { feature: CAN.stop, instead: ['pause', 'dock'], inverse: 'start_mowing' }),
    dock: docks({ feature: CAN.dock, instead: ['stop', 'pause'], inverse: 'start_mowing' }),
  },
};
