import type { Kind } from './kind.ts';
import { runs } from './parts/services.ts';

export const button: Kind = {
  domains: ['button', 'input_button'],
  classes: { button: { kinds: ['button', 'input_button'] } },
  stateless: true,
  services: { press: runs('press', { aka: ['turn_on'] }) },
  verbs: [{ press: 'press' }],
  opener: 'relay',
  wired: true,
  helper: true,
};
