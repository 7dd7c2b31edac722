import type { Kind } from './kind.ts';

export const automation: Kind = {
  domains: ['automation'],
  meanings: { loosely: { on: ['on'], off: ['off'] } },
};
