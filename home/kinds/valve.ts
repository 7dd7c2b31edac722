import type { Kind } from './kind.ts';
import { opened } from './parts.ts';

export const valve: Kind = {
  domains: ['valve'],
  meanings: { ...opened(), loosely: { ...opened().loosely, running: ['open'] } },
};
