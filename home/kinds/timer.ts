import type { Kind } from './kind.ts';

export const timer: Kind = {
  domains: ['timer'],
  meanings: {
    loosely: { running: ['active'], paused: ['paused'], stopped: ['idle', 'paused'], finished: ['idle'] },
    ifNamed: { on: ['active'], off: ['idle'] },
  },
};
