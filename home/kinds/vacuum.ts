import type { Kind } from './kind.ts';
import { roaming } from './parts.ts';

export const vacuum: Kind = {
  domains: ['vacuum'],
  meanings: roaming('cleaning'),
};
