import type { Kind } from './kind.ts';

const ARMED = [
  'armed_home',
  'armed_away',
  'armed_night',
  'armed_vacation',
  'armed_custom_bypass',
  'pending',
  'triggered',
];

export const alarm: Kind = {
  domains: ['alarm_control_panel'],
  meanings: {
    mainly: { armed: ARMED, disarmed: ['disarmed'], triggered: ['triggered'] },
    loosely: { on: ARMED, off: ['disarmed'], detected: ['triggered'] },
  },
};
