import type { Kind } from './kind.ts';
import { roaming } from './parts.ts';

export const lawnMower: Kind = {
  domains: ['lawn_mower'],
  meanings: roaming('mowing'),
};
