import type { Kind } from './kind.ts';

/** A lock that is jammed, or still turning, keeps nobody out. */
const UNLOCKED = ['unlocked', 'open', 'opening', 'unlocking', 'locking', 'jammed'];

export const lock: Kind = {
  domains: ['lock'],
  meanings: {
    mainly: { locked: ['locked'], unlocked: UNLOCKED, jammed: ['jammed'] },
    loosely: { open: UNLOCKED, closed: ['locked'] },
  },
};
