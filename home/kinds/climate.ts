import type { Kind } from './kind.ts';
import { switched } from './parts.ts';

const MODES = ['heat', 'cool', 'heat_cool', 'auto', 'dry', 'fan_only'];

export const climate: Kind = {
  domains: ['climate'],
  meanings: { ...switched(MODES), mainly: { on: MODES, off: ['off'], heating: ['heat'], cooling: ['cool'] } },
};
