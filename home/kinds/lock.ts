import type { Entity } from '../../core/home.ts';
import type { Kind } from './kind.ts';
import { coded } from './parts/codes.ts';
import { goes } from './parts/services.ts';

const CAN_OPEN = 1;
/** A lock that is jammed, or still turning, keeps nobody out. */
const UNLOCKED = ['unlocked', 'open', 'opening', 'unlocking', 'locking', 'jammed'];

/** `code_format` is a pattern, and some patterns let the code be left out. */
function needsCode(_service: string, { attributes: { code_format } }: Entity): boolean {
  if (!code_format) return false;
  try {
    return !new RegExp(String(code_format)).test('');
  } catch {
    return true;
  }
}

export const lock: Kind = {
  ...coded(needsCode),
  domains: ['lock'],
  classes: {
    lock: { parent: 'device', kinds: ['lock', 'binary_sensor.lock'], impliedBy: ['lock', 'unlock'] },
  },

  meanings: {
    mainly: { locked: ['locked'], unlocked: UNLOCKED, jammed: ['jammed'] },
    loosely: { open: UNLOCKED, closed: ['locked'] },
  },
  deviceTypes: { locked: 'locked', unlocked: 'unlocked', jammed: 'jammed' },

  services: {
    lock: goes('lock', 'lock', ['locked'], { through: ['locking'], inverse: 'unlock' }),
    unlock: goes('unlock', 'unlock', ['unlocked', 'open'], { through: ['unlocking'], inverse: 'lock' }),
    open: goes('unlock', 'open', ['open'], {
      feature: CAN_OPEN,
      instead: ['unlock'],
      through: ['opening', 'unlocking'],
      inverse: 'lock',
    }),
  },
  ends: ['unlock', 'lock'],
  usage: 'lock, unlock',

  verbs: [{ lock: 'lock', unlock: 'unlock' }, {}, { open: 'unlock' }],
  // 关 said of "the lock" locks it. Said of the door, it asks for what a lock cannot do.
  asCalled: (order, said) =>
    order.verb === 'close' && said.includes('lock') ? { ...order, verb: 'lock' } : undefined,

  awaited: true,
  heading: { locking: 'locked', unlocking: 'unlocked', opening: 'open' },

  guard: { wayIn: 'unlock', opens: (direction) => direction !== 'lock' },
  steady: true,
  unexposed: { locks: ['lock'] },
};
