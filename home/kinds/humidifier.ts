import type { Kind } from './kind.ts';
import { switched } from './parts.ts';

export const humidifier: Kind = {
  domains: ['humidifier'],
  meanings: switched(),
};
