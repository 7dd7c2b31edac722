import type { Kind } from './kind.ts';
import { switched } from './parts.ts';

export const remote: Kind = {
  domains: ['remote'],
  meanings: switched(),
};
