import { isOffline } from '../../home/ontology/attributes.ts';

/** Enough of an entity to test a condition on. */
export interface Subject {
  domain: string;
  deviceClass?: string | null;
}

/** By `domain` or `domain.device_class`, the states in which a condition holds. */
type States = Record<string, string[]>;

const states = (kinds: string, ...holding: string[]): States =>
  Object.fromEntries(kinds.split(' ').map((kind) => [kind, holding]));
const binary = (classes: string, state: 'on' | 'off'): States =>
  states(classes.replace(/\w+/g, 'binary_sensor.$&'), state);

const SWITCHED = 'light switch input_boolean fan humidifier siren remote';
const OPENINGS = 'door garage_door window opening';
const DETECTORS =
  'carbon_monoxide gas light moisture motion occupancy presence problem smoke sound tamper vibration';
const TROUBLE = 'battery cold heat problem tamper safety smoke gas carbon_monoxide moisture';

const on: States = {
  ...states(SWITCHED, 'on'),
  media_player: ['on', 'playing', 'paused', 'idle', 'buffering'],
  climate: ['heat', 'cool', 'heat_cool', 'auto', 'dry', 'fan_only'],
};
const off: States = { ...states(`${SWITCHED} climate`, 'off'), media_player: ['off', 'standby'] };
const open: States = { ...states('cover valve', 'open', 'opening', 'closing'), ...binary(OPENINGS, 'on') };
const closed: States = { ...states('cover valve', 'closed'), ...binary(OPENINGS, 'off') };
const locked: States = { lock: ['locked'] };
const unlocked: States = { lock: ['unlocked', 'open', 'opening', 'unlocking', 'jammed'] };
const working: States = { vacuum: ['cleaning', 'returning'], lawn_mower: ['mowing'] };
const resting: States = states('vacuum lawn_mower', 'docked', 'idle', 'paused');
const ARMED = ['armed_home', 'armed_away', 'armed_night', 'armed_vacation', 'armed_custom_bypass'];
const armed: States = { alarm_control_panel: [...ARMED, 'pending', 'triggered'] };
const disarmed: States = { alarm_control_panel: ['disarmed'] };
const alsoOn: States = { ...open, ...working, ...armed, ...states('binary_sensor automation script', 'on') };
const alsoOff: States = {
  ...closed,
  ...resting,
  ...disarmed,
  ...states('binary_sensor automation script water_heater', 'off'),
};

/** A condition and its opposite on binary sensors of the given classes. */
const pair = (yes: string, no: string, classes: string): Record<string, States[]> => ({
  [yes]: [binary(classes, 'on')],
  [no]: [binary(classes, 'off')],
});

/** For each condition, the kinds that it is mainly said of, then those that it fits when there are none. */
const CONDITIONS: Record<string, States[]> = {
  on: [on, alsoOn],
  off: [off, alsoOff],
  open: [open, unlocked],
  closed: [closed, locked],
  active: [
    { ...on, ...open },
    { ...alsoOn, ...unlocked },
  ],
  inactive: [
    { ...off, ...closed },
    { ...alsoOff, ...locked },
  ],
  locked: [locked, binary('lock', 'off')],
  unlocked: [unlocked, binary('lock', 'on')],
  armed: [armed],
  disarmed: [disarmed],
  playing: [{ media_player: ['playing'] }],
  paused: [states('media_player vacuum lawn_mower', 'paused')],
  heating: [{ climate: ['heat'] }],
  cooling: [{ climate: ['cool'] }],
  docked: [states('vacuum lawn_mower', 'docked')],
  running: [binary('running', 'on'), { ...on, ...working, valve: ['open'], script: ['on'] }],
  stopped: [binary('running', 'off'), { ...off, ...resting }],
  low: [binary('battery', 'on')],
  normal: [binary(TROUBLE, 'off')],
  charging: [binary('battery_charging', 'on')],
  hot: [binary('heat', 'on')],
  cold: [binary('cold', 'on')],
  home: [{ person: ['home'], ...binary('presence', 'on') }, { device_tracker: ['home'] }],
  away: [{ person: ['not_home'], ...binary('presence', 'off') }, { device_tracker: ['not_home'] }],
  work: [{ person: ['Work', 'work', '公司', '单位'] }],
  school: [{ person: ['School', 'school', '学校'] }],
  occupied: [binary('occupancy', 'on'), binary('motion presence', 'on')],
  vacant: [binary('occupancy', 'off'), binary('motion presence', 'off')],
  vibrating: [binary('vibration', 'on')],
  moving: [binary('moving', 'on'), binary('motion', 'on')],
  tampered: [binary('tamper', 'on')],
  noisy: [binary('sound', 'on')],
  faulty: [binary('problem', 'on')],
  outdated: [{ ...binary('update', 'on'), update: ['on'] }],
  updated: [{ ...binary('update', 'off'), update: ['off'] }],
  detected: [
    binary(`${DETECTORS} update`, 'on'),
    { binary_sensor: ['on'], alarm_control_panel: ['triggered'] },
  ],
  clear: [binary(DETECTORS, 'off'), { binary_sensor: ['off'] }],
  ...pair('connected', 'disconnected', 'connectivity'),
  ...pair('wet', 'dry', 'moisture'),
  ...pair('plugged', 'unplugged', 'plug'),
  ...pair('powered', 'unpowered', 'power'),
  ...pair('unsafe', 'safe', 'safety'),
};

const LOW_BATTERY = 20;

function holdingStates(table: States, { domain, deviceClass }: Subject): string[] | undefined {
  return table[`${domain}.${deviceClass}`] ?? table[domain];
}

function isBatteryLevel(condition: string, { domain, deviceClass }: Subject): boolean {
  return domain === 'sensor' && deviceClass === 'battery' && (condition === 'low' || condition === 'normal');
}

/** 0 when the condition is mainly said of such things, more when it fits less well, undefined when not at all. */
export function aptness(condition: string, subject: Subject): number | undefined {
  if (condition === 'offline' || isBatteryLevel(condition, subject)) return 0;
  const tier = CONDITIONS[condition]?.findIndex((table) => holdingStates(table, subject)) ?? -1;
  return tier < 0 ? undefined : tier;
}

/** Undefined when the device is offline, which is neither yes nor no. */
export function holds(condition: string, subject: Subject, state: string): boolean | undefined {
  if (condition === 'offline') return state === 'unavailable';
  if (isOffline(state)) return undefined;
  if (isBatteryLevel(condition, subject)) return Number(state) <= LOW_BATTERY === (condition === 'low');
  // Someone at work is in a zone, and away all the same.
  if (condition === 'away' && subject.domain !== 'binary_sensor') return state !== 'home';
  const holding = CONDITIONS[condition]?.map((table) => holdingStates(table, subject)).find(Boolean);
  return holding?.includes(state);
}
