import type { Kind } from './kind.ts';
import { wholeDomain } from './parts/classes.ts';

export const camera: Kind = {
  domains: ['camera'],
  classes: { camera: wholeDomain('camera') },
  stateless: true,
};
