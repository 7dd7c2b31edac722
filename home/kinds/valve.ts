import type { Kind } from './kind.ts';
import { wholeDomain } from './parts/classes.ts';
import { opened } from './parts/meanings.ts';
import { movable } from './parts/movable.ts';

const meanings = opened();

export const valve: Kind = {
  ...movable('valve'),
  domains: ['valve'],
  classes: {
    valve: wholeDomain('valve', 'switch'),
    sprinkler: { parent: 'device', named: ['valve', 'switch'] },
  },
  meanings: { ...meanings, loosely: { ...meanings.loosely, running: ['open'] } },
  verbs: [
    { on: 'open_valve', off: 'close_valve' },
    { open: 'open_valve', run: 'open_valve', water: 'open_valve', close: 'close_valve', stop: 'close_valve' },
  ],
  opener: 'named',
};
