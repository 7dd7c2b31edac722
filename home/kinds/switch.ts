import type { Kind } from './kind.ts';
import { switched } from './parts.ts';

export const toggle: Kind = {
  domains: ['switch', 'input_boolean'],
  meanings: switched(),
};
