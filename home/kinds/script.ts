import type { Kind } from './kind.ts';

export const script: Kind = {
  domains: ['script'],
  meanings: { loosely: { on: ['on'], off: ['off'], running: ['on'] }, ifNamed: { finished: ['off'] } },
};
