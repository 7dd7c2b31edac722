import { kindOf } from '../../home/kinds/index.ts';
import type { Level, Order } from '../../home/kinds/kind.ts';
import {
  firstOf,
  HEADS,
  has,
  type Mark,
  type MarkType,
  PADDING,
  PLACES,
  valuesOf,
  without,
} from './grammar.ts';
import { plainly } from './rephrasing.ts';

/** What to do, whatever it is done to. Plain JSON. */
export interface Command extends Order {
  /** It can only mean a scene or script: "switch to …". */
  sceneOnly?: boolean;
}

const ONLY_IN_QUESTIONS: MarkType[] = [
  ...(['state', 'be', 'ask', 'particle', 'reading', 'happened', 'not', 'compare', 'aggregate'] as const),
  ...(['per', 'any', 'also', 'agree', 'wrong'] as const),
];
const ONLY_INDIRECT: MarkType[] = ['complaint', 'very', 'self', 'serve', 'product', 'reason'];
const SINGLE: MarkType[] = ['verb', 'attribute', 'more', 'level', 'unit', 'colour', 'white', 'mode'];
const SUBJECTS = [...HEADS, ...PLACES];

/** Undefined unless the marks are an order, all of it understood. */
export function commandOf(said: Mark[]): Command | undefined {
  const marks = plainly(said);
  if (has(marks, ...ONLY_IN_QUESTIONS, ...ONLY_INDIRECT) || reportsThePast(marks)) return undefined;
  // "Turning off the light" asks for it only after "would you mind".
  if (has(marks, 'gerund') && !has(marks, 'modal')) return undefined;
  if (has(marks, 'robot') && !isForRobot(marks)) return undefined;
  if (SINGLE.some((type) => valuesOf(marks, type).length > 1)) return undefined;
  const [verb, attribute, more, level, unit, colour, white, mode] = SINGLE.map(
    (type) => valuesOf(marks, type)[0],
  );
  // "Close it a bit" moves it by a little.
  const nudges =
    has(marks, 'little') && (verb === 'open' || verb === 'close') && !has(marks, 'number', 'level');
  const amount = amountOf(marks, more ?? (nudges ? 'up' : undefined), level as Level | undefined);
  if (!amount || (unit && !has(marks, 'number'))) return undefined;
  if (has(marks, 'little') && (!(more || nudges) || has(marks, 'number'))) return undefined;
  // "Turn up the heating" names a device, and "到26度开空调" a condition.
  if ((mode && more) || (verb && has(marks.slice(0, firstOf(marks, 'verb')), 'number'))) return undefined;
  // "Cool!" and "20 degrees" may be mere remarks.
  const isRemark = !verb && !more && !has(marks, ...SUBJECTS, 'set', 'to', 'it', 'attribute');
  if (isRemark && (mode || level || (unit && unit !== 'percent'))) return undefined;
  // 调到高 names a level, where 调高 asks for more.
  if (has(marks, 'needs_amount') && has(marks, 'to') && !has(marks, 'little', 'number')) return undefined;
  if (has(marks, 'needs_amount') && !has(marks, 'little', 'number', 'set')) return undefined;
  if (has(marks, 'bound') && !has(marks, ...SUBJECTS, 'it')) return undefined;
  // "Make the hall light blue" and "make it warm" name no shade of light.
  if (has(marks, 'headed') && !has(marks, 'name', 'class') && !attribute?.startsWith('colour'))
    return undefined;
  if (has(marks, 'again') && verb === 'play') return undefined;
  // The "more" of "dim it more" adds nothing, but that of "open it more" does.
  if (valuesOf(marks, 'again').includes('step') && !more) return undefined;
  // "Close the blind 30%" could mean by 30 or to 30.
  if (verb === 'close' && has(marks, 'number') && !has(marks, 'to')) return undefined;
  const [choice, another] = valuesOf(marks, 'choice');
  if (another || (choice && !picksChoice(marks))) return undefined;
  const kelvin = white ? Number(white) : undefined;
  const command = { verb, attribute, unit, colour, kelvin, mode, choice, ...amount };
  const flags = {
    sceneOnly: has(marks, 'scene_only'),
    little: has(marks, 'little'),
    vague: has(marks, 'vague'),
  };
  return verb || hasSetting(command) ? { ...command, ...flags } : undefined;
}

/** "Tell the robot to …" is an order. "Tell Sam to …" is not. */
function isForRobot(marks: Mark[]): boolean {
  return without(marks.slice(firstOf(marks, 'robot') + 1), ...PADDING, 'my')
    .slice(0, 1)
    .some(isRobot);
}

export function isRobot({ type, value, things }: Mark): boolean {
  const kinds = things?.map(({ domain }) => domain) ?? [type === 'class' && value];
  return kinds.every((kind) => kindOf(kind || '').verbs?.[0]?.dock);
}

/** Choices are everyday words such as "home" and "off", so the sentence must say that one is being picked. */
function picksChoice(marks: Mark[]): boolean {
  const at = firstOf(marks, 'choice');
  const before = marks.slice(0, at).findLast(({ type }) => type !== 'filler');
  const isPutOn = before?.value === 'on' && has(marks, 'set') && has(marks.slice(0, at), ...HEADS);
  // "At night" and "in the night" are times.
  const isArmedFor =
    valuesOf(marks, 'verb').includes('arm') && !has(marks, 'at') && marks[at - 1]?.type !== 'filler';
  const isLed = before?.type === 'to' || before?.type === 'scene_only' || isPutOn || isArmedFor;
  return isLed || (has(marks, 'attribute') && (has(marks, 'set', 'verb') || before?.type === 'attribute'));
}

export function hasSetting({ to, direction, colour, kelvin, mode, choice }: Command): boolean {
  return [to, direction, colour, kelvin, mode, choice].some((part) => part !== undefined);
}

/** "灯关了" and "turned off the fan" tell of something. "把灯关了" and "I'd like the fan turned off" ask for it. */
function reportsThePast(marks: Mark[]): boolean {
  const [past, head] = [firstOf(marks, 'past'), firstOf(marks, ...SUBJECTS, 'attribute', 'it')];
  if (past >= 0) return !has(marks.slice(0, past), 'want', 'modal') || past < head;
  const done = firstOf(marks, 'done');
  if (done < 0 || has(marks, 'resume')) return false;
  const request = firstOf(marks, 'object', 'polite', 'want', 'modal');
  if (request >= 0) return request > done || has(marks.slice(0, request), ...HEADS);
  return true;
}

function amountOf(
  marks: Mark[],
  more?: string,
  level?: Level,
): Pick<Command, 'to' | 'direction' | 'by'> | undefined {
  const direction = more === undefined ? undefined : more === 'up' ? 1 : -1;
  const numbers = marks.filter(({ type }) => type === 'number');
  if (numbers.length + (level ? 1 : 0) > 1) return undefined;
  if (level) {
    if (has(marks, 'by')) return undefined;
    // "All the way down"
    return { to: level === 'max' && direction === -1 ? 'min' : level };
  }
  const [number] = numbers;
  if (!number) return has(marks, 'by') ? undefined : { direction };

  const at = marks.indexOf(number);
  const before = marks
    .slice(0, at)
    .findLast(({ type }) => !['unit', 'filler', 'vague', 'needs_amount', 'fallback'].includes(type));
  const value = Number(number.value);
  // No clock shows such an hour.
  const isSetAt = before?.type === 'at' && has(marks, 'attribute') && value > 24 && value <= 100;
  const isPutOn =
    before?.value === 'on' &&
    has(marks, 'set') &&
    value > 12 &&
    at === marks.findLastIndex(({ type }) => !PADDING.includes(type));
  if (!has(marks, 'unit') && !isPutOn && !isAmount(before, marks.slice(at + 1), marks) && !isSetAt)
    return undefined;
  if (direction === undefined) return before?.type === 'by' ? undefined : { to: value };
  if (before?.type === 'to' || before?.type === 'at') return { to: value };
  return value > 0 ? { direction, by: value } : undefined;
}

/** A number without a unit could be a time ("at 10") or part of a name ("lamp 2"). */
function isAmount(before: Mark | undefined, after: Mark[], marks: Mark[]): boolean {
  if (!before) return false;
  if (['to', 'by', 'attribute', 'more'].includes(before.type)) return true;
  const isLast = after.every(({ type }) => PADDING.includes(type));
  return SUBJECTS.includes(before.type) && isLast && has(marks, 'attribute');
}
