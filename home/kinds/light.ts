import type { Kind } from './kind.ts';
import { switched } from './parts.ts';

export const light: Kind = {
  domains: ['light'],
  meanings: switched(),
};
