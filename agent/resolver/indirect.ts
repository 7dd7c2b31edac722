import { type Command, commandOf } from './command.ts';
import {
  firstOf,
  HEADS,
  has,
  type Mark,
  type MarkType,
  NOUNS,
  only,
  PADDING,
  PLACES,
  valuesOf,
  without,
} from './grammar.ts';

const ON: Mark = { type: 'verb', value: 'on' };
const ASKING: MarkType[] = ['want', 'serve', 'set', 'verb', 'polite', 'modal'];
const IN_A_WISH: MarkType[] = [
  ...[...PADDING, ...ASKING, ...PLACES],
  ...(['product', 'name', 'term', 'little', 'any', 'my', 'robot', 'to', 'pause'] as const),
];

/** "Make me a coffee" and "I need some light" are orders to turn something on. */
export function asWish(marks: Mark[]): Mark[] | undefined {
  const [product, another] = valuesOf(marks, 'product');
  const starts = valuesOf(marks, 'verb').every((verb) => verb === 'on' || verb === 'run');
  const rest = without(marks, ...IN_A_WISH);
  const isWanted = has(marks, 'want') || (marks.at(-1)?.type === 'polite' && !has(marks, ...PLACES));
  const isAsked =
    product === 'light'
      ? rest.length === 1 && isWanted && !has(marks, 'set', 'serve', 'name', 'term')
      : rest.length === 0 && has(marks, ...ASKING);
  if (!product || another || !starts || !isAsked) return undefined;
  return [ON, ...marks.filter(({ type }) => [...HEADS, ...PLACES].includes(type))];
}

export interface Complaint {
  command: Command;
  /** It may be only a remark: "it's cold". */
  unsure: boolean;
}

const IN_A_COMPLAINT: MarkType[] = [
  ...NOUNS,
  ...PADDING,
  'complaint',
  'very',
  'be',
  'self',
  'my',
  'done',
  'pause',
];

/** "It's too dark in here", 有点冷: the order that would answer it. */
export function complaintOf(marks: Mark[]): Complaint | undefined {
  const [{ remedy = [] } = {}, another] = marks.filter(({ type }) => type === 'complaint');
  const opening = marks.find(
    ({ type, value }) => value === 'surface' || ![...PADDING, 'pause'].includes(type),
  );
  // "Is it dark in here" asks, and "I want it dark" wants the opposite.
  const isStated = opening?.type !== 'be' && !has(marks, 'want', 'modal');
  if (remedy.length === 0 || another || !isStated || !only(marks, ...IN_A_COMPLAINT)) return undefined;
  const isFelt = has([...marks, ...remedy], 'very', 'self', 'here');
  if (!isFelt && (!has(marks, 'be') || has(remedy, 'vague'))) return undefined;
  const order = [...without(remedy, 'very', 'self'), ...marks.filter(({ type }) => NOUNS.includes(type))];
  const command = commandOf(order);
  // A device that is "too hot" may be overheating, and a named place may be out of doors.
  const isOfDevice = command?.attribute === 'temperature' && has(marks, ...HEADS);
  const isElsewhere = has(marks, 'area', 'floor', 'term') && !valuesOf(marks, 'very').includes('too');
  return command && { command, unsure: !isFelt || isOfDevice || isElsewhere || has(remedy, 'unsure') };
}

/** The kind of device that a complaint calls for, unless it names one: a fan for "it's stuffy". */
export function remedyKind(marks: Mark[]): Mark[] {
  if (has(marks, ...HEADS)) return [];
  return marks.flatMap(({ remedy = [] }) => remedy.filter(({ type }) => type === 'class'));
}

/** In "it's too dark in the hall, turn on the light", the complaint only says where and what. */
export function withoutReason(said: Mark[]): Mark[] {
  const marks = withoutOccasion(said);
  const at = firstOf(marks, 'complaint');
  if (at < 0) return marks;
  const [start, end] = [startOfRemark(marks, at), endOfRemark(marks, at)];
  const order = [...marks.slice(0, start), ...marks.slice(end)];
  const isReason = has(marks.slice(start, at), 'be', 'very', 'self') || has(marks[at]?.remedy ?? [], 'very');
  if (!isReason || marks[start]?.type === 'be' || !has(order, 'verb', 'more', 'set', 'want', 'serve'))
    return marks;
  const remark = marks.slice(start, end);
  const lent = (from: Mark[], types: MarkType[]): Mark[] =>
    has(order, ...types) ? [] : from.filter(({ type }) => types.includes(type));
  const isBare = !has(order, ...HEADS);
  const subject = [...lent(remark, HEADS), ...lent(remark, isBare ? PLACES : ['area', 'floor'])];
  const quality = isBare && has(order, 'more') ? lent(marks[at]?.remedy ?? [], ['attribute']) : [];
  const kept = subject.length > 0 ? without(order, 'it') : order;
  return [
    ...kept.slice(kept.findIndex(({ type }) => type !== 'pause' && type !== 'and')),
    ...subject,
    ...quality,
  ];
}

/** Whether some words may be passed over as a mere reason, which a condition must never be. */
export function givesReason(readings: Mark[][]): boolean {
  return readings.some((marks) => withoutReason(marks) !== marks);
}

/** "I'm going to bed, lights off." The order has to stand by itself, and name its device. */
function withoutOccasion(marks: Mark[]): Mark[] {
  const order = without(marks, 'reason');
  if (order.length === marks.length || !has(order, ...HEADS) || !has(order, 'verb', 'more', 'product'))
    return marks;
  return order.slice(order.findIndex(({ type }) => type !== 'pause'));
}

function startOfRemark(marks: Mark[], at: number): number {
  const degree = marks.slice(0, at).findLastIndex(({ type }) => !['very', 'be'].includes(type));
  if (has(marks.slice(degree, degree + 1), 'it', 'self')) return degree;
  const subject = marks
    .slice(0, degree + 1)
    .findLastIndex(({ type }) => ![...NOUNS, ...PADDING, 'my'].includes(type));
  return subject < 0 || marks[subject]?.type === 'pause' ? subject + 1 : degree + 1;
}

function endOfRemark(marks: Mark[], at: number): number {
  const after = marks.slice(at + 1);
  const isPlaced = after[0]?.type === 'in';
  const tail: MarkType[] = isPlaced ? ['in', 'filler', 'my', ...PLACES] : ['done', 'very', 'here'];
  const length = after.findIndex(({ type }) => !tail.includes(type));
  return at + 1 + (length < 0 ? after.length : length);
}
