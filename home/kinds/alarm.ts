import type { Kind, Service } from './kind.ts';
import { wholeDomain } from './parts/classes.ts';
import { coded } from './parts/codes.ts';
import { goes } from './parts/services.ts';

const ARMED = [
  'armed_home',
  'armed_away',
  'armed_night',
  'armed_vacation',
  'armed_custom_bypass',
  'pending',
  'triggered',
];

/** How much of the house each mode watches. While it is `arming`, HA does not say for which mode. */
const WATCH: Record<string, number> = {
  home: 1,
  night: 2,
  away: 3,
  vacation: 3,
  custom_bypass: 3,
  arming: 3,
};

function arms(mode: string, feature: number): Service {
  return goes('arm', `arm_${mode}`, [`armed_${mode}`], {
    feature,
    aka: [`arm_${mode}`],
    through: ['arming', 'pending'],
    inverse: 'alarm_disarm',
  });
}

/** Going from "away" to "home" switches sensors off, and arming afresh silences a siren. */
function lowersGuard(service: string, state = ''): boolean {
  const watchOf = (text: string): number => WATCH[text.replace(/^.*arm(?:ed)?_/, '')] ?? 0;
  // `pending` is the delay between someone coming in and the siren.
  return state === 'triggered' || state === 'pending' || watchOf(service) < watchOf(state);
}

export const alarm: Kind = {
  ...coded(
    (service, { attributes }) =>
      !!(service === 'alarm_disarm' ? attributes.code_format : attributes.code_arm_required),
  ),
  domains: ['alarm_control_panel'],
  classes: {
    alarm: {
      ...wholeDomain('alarm_control_panel'),
      impliedBy: ['arm', 'arm_away', 'arm_home', 'arm_night', 'disarm'],
    },
  },

  meanings: {
    mainly: { armed: ARMED, disarmed: ['disarmed'], triggered: ['triggered'] },
    loosely: { on: ARMED, off: ['disarmed'], detected: ['triggered'] },
  },

  services: {
    alarm_arm_home: arms('home', 1),
    alarm_arm_away: arms('away', 2),
    alarm_arm_night: arms('night', 4),
    alarm_arm_vacation: arms('vacation', 32),
    alarm_disarm: goes('disarm', 'disarm', ['disarmed'], { through: ['disarming'] }),
  },

  modes: {
    away: 'alarm_arm_away',
    home: 'alarm_arm_home',
    night: 'alarm_arm_night',
    vacation: 'alarm_arm_vacation',
  },
  verbs: [
    {
      arm: 'alarm_arm_away',
      arm_away: 'alarm_arm_away',
      arm_home: 'alarm_arm_home',
      arm_night: 'alarm_arm_night',
      disarm: 'alarm_disarm',
    },
    { off: 'alarm_disarm' },
  ],

  direction: ({ service }, state) => (lowersGuard(service, state) ? 'disarm' : undefined),
  guard: { wayIn: 'disarm', opens: (direction) => direction !== 'arm' },
  steady: true,
  unexposed: { alarms: ['alarm_control_panel'] },
};
