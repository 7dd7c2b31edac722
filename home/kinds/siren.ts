import type { Kind } from './kind.ts';
import { switched } from './parts.ts';

export const siren: Kind = {
  domains: ['siren'],
  meanings: switched(),
};
