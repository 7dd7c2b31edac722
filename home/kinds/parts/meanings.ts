import type { Meanings } from '../kind.ts';

/** For a device that is on in these states, and off in those. */
export function switched(on = ['on'], off = ['off']): Meanings {
  return { mainly: { on, off }, loosely: { running: on, stopped: off }, ifNamed: { finished: off } };
}

/** What is still closing is not closed yet. */
export function opened(open = ['open', 'opening', 'closing'], closed = ['closed']): Meanings {
  return { mainly: { open, closed }, loosely: { on: open, off: closed } };
}
