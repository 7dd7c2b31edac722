import type { Kind } from './kind.ts';
import { switched } from './parts.ts';

const ON = ['on', 'playing', 'paused', 'idle', 'buffering'];
const OFF = ['off', 'standby'];

export const mediaPlayer: Kind = {
  domains: ['media_player'],
  meanings: {
    ...switched(ON, OFF),
    mainly: { on: ON, off: OFF, playing: ['playing'], paused: ['paused'] },
    ifNamed: { finished: ['idle', ...OFF] },
  },
};
