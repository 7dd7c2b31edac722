import { z } from 'zod';
import type { Kind } from './kind.ts';
import { goes, runs } from './parts/services.ts';

export const script: Kind = {
  domains: ['script'],
  classes: { script: { parent: 'sequence', kinds: ['script'], loose: true } },
  meanings: { loosely: { on: ['on'], off: ['off'], running: ['on'] }, ifNamed: { finished: ['off'] } },
  runsByName: true,
  stateless: true,
  services: {
    turn_on: runs('run', {
      aka: ['on', 'activate', 'run'],
      data: { variables: z.record(z.string(), z.unknown()) },
    }),
    turn_off: goes('off', 'stop', ['off'], { aka: ['off'] }),
  },
  verbs: [
    { on: 'turn_on', run: 'turn_on', off: 'turn_off', stop: 'turn_off' },
    { open: 'turn_on', close: 'turn_off' },
  ],
  mark: 'last_triggered',
  restore: () => [],
  opener: 'named',
  unexposed: { scripts: ['script'] },
};
