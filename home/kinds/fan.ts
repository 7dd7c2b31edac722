import type { Kind } from './kind.ts';
import { switched } from './parts.ts';

export const fan: Kind = {
  domains: ['fan'],
  meanings: switched(),
};
