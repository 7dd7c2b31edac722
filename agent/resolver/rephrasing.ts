import { firstOf, has, type Mark, PADDING, valuesOf, without } from './grammar.ts';

const OF_SOUND: Record<string, string> = {
  ...{ off: 'mute', close: 'mute', stop: 'mute', mute: 'mute' },
  ...{ on: 'unmute', open: 'unmute', unmute: 'unmute' },
};

/** Puts an order in its plainest words, where two marks together mean a third. */
export function plainly(marks: Mark[]): Mark[] {
  return [
    unwanted,
    toggledTo,
    swung,
    startedToClean,
    bareValue,
    ofSound,
    stoppedLight,
    fromColour,
    ajar,
  ].reduce((rest, rule) => rule(rest), marks);
}

const verbOf = (marks: Mark[]): string => valuesOf(marks, 'verb').sort().join();

function withVerb(marks: Mark[], value: string): Mark[] {
  return marks.map((mark) => (mark.type === 'verb' ? { ...mark, value } : mark));
}

/** "I don't need the lights on" */
function unwanted(marks: Mark[]): Mark[] {
  return ['unwanted', 'on,unwanted'].includes(verbOf(marks)) ? withVerb(marks, 'off') : marks;
}

/** "Toggle the plug on" */
function toggledTo(marks: Mark[]): Mark[] {
  const verb = { 'on,toggle': 'on', 'off,toggle': 'off' }[verbOf(marks)];
  return verb ? withVerb(marks, verb) : marks;
}

/** "Stop the fan swinging", "turn on oscillation", 关闭摇头 */
function swung(marks: Mark[]): Mark[] {
  const verbs = valuesOf(marks, 'verb');
  const [beside, another] = verbs.filter((verb) => verb !== 'swing');
  if (!verbs.includes('swing') || another) return marks;
  if (beside && ['off', 'stop', 'close', 'cancel'].includes(beside))
    return withVerb(without(marks, 'gerund'), 'stop_swinging');
  const isAskedFor = beside
    ? ['on', 'run', 'open'].includes(beside)
    : has(marks, 'set', 'want', 'robot', 'object');
  if (isAskedFor) return withVerb(without(marks, 'gerund', 'robot'), 'swing');
  // 风扇在摇头 only says that it does.
  return marks[firstOf(marks, 'verb') - 1]?.type === 'in' ? [...marks, { type: 'gerund' }] : marks;
}

const THERMAL = ['climate', 'air_conditioner', 'heater'];
/** No device's own number is this high, as in "lamp 2". */
const LEAST_VALUE = 15;

/** "Thermostat 20", "AC on 19" and "floor lamp 30" */
function bareValue(marks: Mark[]): Mark[] {
  const isOn = verbOf(marks) === 'on';
  const [head, number] = without(marks, ...PADDING, 'verb').slice(-2);
  const value = number?.type === 'number' ? Number(number.value) : 0;
  const kinds = head?.things?.map(({ domain }) => domain) ?? [head?.type === 'class' ? head.value : ''];
  const takesIt = kinds.every(
    (kind = '') => THERMAL.includes(kind) || (kind === 'light' && !isOn && value % 5 === 0),
  );
  if (value < LEAST_VALUE || !takesIt || (has(marks, 'verb') && !isOn) || has(marks, 'more', 'to'))
    return marks;
  return marks.flatMap((mark): Mark[] => (mark === number ? [{ type: 'to' }, mark] : [mark]));
}

/** "Start the robot to clean" */
function startedToClean(marks: Mark[]): Mark[] {
  return ['clean,on', 'clean,run'].includes(verbOf(marks)) ? withVerb(marks, 'clean') : marks;
}

/** "Turn off the sound" */
function ofSound(marks: Mark[]): Mark[] {
  const verb = OF_SOUND[verbOf(marks)];
  const isOfSound =
    valuesOf(marks, 'attribute').join() === 'volume' && !has(marks, 'number', 'level', 'more');
  return verb && isOfSound ? withVerb(without(marks, 'attribute'), verb) : marks;
}

/** "Stop the lights" */
function stoppedLight(marks: Mark[]): Mark[] {
  const verb = { stop: 'off', run: 'on' }[verbOf(marks)];
  return verb && valuesOf(marks, 'class').join() === 'light' && !has(marks, 'scene_only')
    ? withVerb(marks, verb)
    : marks;
}

/** "From white to red". Numbers are left alone, since "from 5 to 7" may be hours. */
function fromColour(marks: Mark[]): Mark[] {
  const isOld = (at: number): boolean =>
    marks[at - 1]?.type === 'in' &&
    has(marks.slice(at, at + 1), 'colour', 'white') &&
    marks[at + 1]?.type === 'to';
  return marks.filter((_, at) => !isOld(at));
}

/** "Open the curtains a bit" */
function ajar(marks: Mark[]): Mark[] {
  const value = { open: 'up', close: 'down' }[verbOf(marks)];
  if (!value || !has(marks, 'little') || has(marks, 'more', 'number', 'attribute')) return marks;
  return [
    ...without(marks, 'verb', 'lead'),
    { type: 'more', value },
    { type: 'attribute', value: 'position' },
  ];
}
