import type { Kind, Service } from '../kind.ts';
import { goes } from './services.ts';

/** What vacuums and mowers share. A robot that is not out is left alone by "pause everything". */
export function robot(
  working: string,
  verbs: Record<'on' | 'off' | 'stop', string> & Record<string, string>,
): Partial<Kind> {
  const { on: start, off: dock } = verbs;
  const out = [working, 'returning'];
  const resting = ['docked', 'idle', 'paused'];
  return {
    meanings: {
      mainly: { paused: ['paused'], docked: ['docked'], faulty: ['error'] },
      loosely: {
        on: out,
        off: resting,
        running: out,
        stopped: resting,
        finished: ['docked', 'returning', 'idle'],
      },
    },
    verbs: [
      { ...verbs, run: start, play: start, dock, pause: 'pause' },
      { open: start, close: dock },
    ],
    idleness({ verb }, { state }) {
      if (verb === 'pause' || verb === 'stop') return out.includes(state) ? 0 : undefined;
      return verb === 'play' && state !== 'paused' ? undefined : 0;
    },
    heading: { returning: 'docked' },
  };
}

export function docks(more: Partial<Service>): Service {
  return goes('off', 'dock', ['docked'], { aka: ['dock', 'turn_off'], through: ['returning'], ...more });
}

export function halts(verb: 'pause' | 'stop', more: Partial<Service>): Service {
  const states = verb === 'pause' ? ['paused', 'idle', 'docked'] : ['idle', 'paused', 'docked'];
  return goes('off', verb, states, { needless: ['docked'], ...more });
}
