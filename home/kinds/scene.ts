import type { Kind } from './kind.ts';
import { runs, seconds } from './parts/services.ts';

export const scene: Kind = {
  domains: ['scene'],
  classes: { scene: { parent: 'sequence', kinds: ['scene'], loose: true } },
  runsByName: true,
  stateless: true,
  services: { turn_on: runs('activate', { aka: ['on', 'activate', 'run'], data: { transition: seconds } }) },
  verbs: [{ on: 'turn_on', run: 'turn_on' }, { open: 'turn_on' }],
  opener: 'named',
};
