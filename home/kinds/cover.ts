import type { Kind } from './kind.ts';
import { opened } from './parts.ts';

export const cover: Kind = {
  domains: ['cover'],
  meanings: opened(),
};
