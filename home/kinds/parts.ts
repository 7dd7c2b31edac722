import type { Meanings } from './kind.ts';

/** For a device that is on in these states, and off in those. */
export function switched(on = ['on'], off = ['off']): Meanings {
  return { mainly: { on, off }, loosely: { running: on, stopped: off }, ifNamed: { finished: off } };
}

/** What is still closing is not closed yet. */
export function opened(open = ['open', 'opening', 'closing'], closed = ['closed']): Meanings {
  return { mainly: { open, closed }, loosely: { on: open, off: closed } };
}

/** For a robot that leaves its dock to work. */
export function roaming(working: string): Meanings {
  const out = [working, 'returning'];
  const resting = ['docked', 'idle', 'paused'];
  return {
    mainly: { paused: ['paused'], docked: ['docked'], faulty: ['error'] },
    loosely: {
      on: out,
      off: resting,
      running: out,
      stopped: resting,
      finished: ['docked', 'returning', 'idle'],
    },
  };
}
