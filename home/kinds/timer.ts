import { z } from 'zod';
import { SECOND } from '../../core/clock.ts';
import type { Kind } from './kind.ts';
import { goes } from './parts/services.ts';

/** Home Assistant writes a length of time as 0:10:00, and takes seconds too. */
function secondsOf(length: unknown): number {
  const parts = String(length).split(':').map(Number);
  const [hours = 0, minutes = 0, rest = 0] = parts;
  return parts.length === 1 ? hours : hours * 3600 + minutes * 60 + rest;
}

export const timer: Kind = {
  domains: ['timer'],
  classes: { timer: { kinds: ['timer'] } },

  meanings: {
    loosely: { running: ['active'], paused: ['paused'], stopped: ['idle', 'paused'], finished: ['idle'] },
    ifNamed: { on: ['active'], off: ['idle'] },
  },
  secondsLeft({ state, attributes: { finishes_at, remaining } }, now) {
    if (state === 'paused') return secondsOf(remaining);
    return state === 'active' ? Math.max(0, (Date.parse(String(finishes_at)) - now) / SECOND) : undefined;
  },
  essentials: ['duration', 'finishes_at'],

  services: {
    start: goes('on', 'start', ['active'], {
      aka: ['turn_on'],
      data: {
        duration: z.union([
          z.number().int().positive(),
          z.string().regex(/^\d+:\d\d(:\d\d)?$/, 'give seconds, or a length such as 0:10:00'),
        ]),
      },
      needless: ['active'],
      inverse: 'cancel',
    }),
    pause: goes('off', 'pause', ['paused', 'idle'], { inverse: 'start' }),
    cancel: goes('off', 'cancel', ['idle'], { aka: ['stop', 'turn_off'] }),
  },

  verbs: [
    { run: 'start', cancel: 'cancel' },
    {
      on: 'start',
      open: 'start',
      play: 'start',
      pause: 'pause',
      stop: 'cancel',
      off: 'cancel',
      close: 'cancel',
    },
  ],

  mark: 'finishes_at',
  // The time that was left cannot be put back.
  restore: ({ state }, byState) => (state === 'idle' ? byState : []),

  // A timer is part of an automation, such as the one that ends screen time.
  adultsOnly: true,
  helper: true,
};
