import type { Kind } from './kind.ts';

export const update: Kind = {
  domains: ['update'],
  meanings: { mainly: { outdated: ['on'], updated: ['off'] } },
};
