import { firstOf, has, type Mark, NOUNS, only, PADDING, without } from './grammar.ts';

/** How a sentence opens: `firm` for "no, …" and "I meant …", `soft` for "sorry, …" and "actually …". */
export type Correcting = 'firm' | 'soft';

const isPhrase = (marks: Mark[]): boolean =>
  has(marks, ...NOUNS) && only(marks, ...NOUNS, ...PADDING, 'my', 'pause', 'wrong');

/** Takes the opening "no, I meant" off a sentence. Undefined if its "no" denies what follows: "no lights on". */
export function correctionIn(reading: Mark[]): { marks: Mark[]; correcting?: Correcting } | undefined {
  const marks = withoutRejected(reading);
  const start = marks.findIndex(({ type }) => !['wrong', 'pause', ...PADDING].includes(type));
  const last = marks.slice(0, Math.max(start, 0)).findLastIndex(({ type }) => type === 'wrong');
  if (last < 0) return { marks };
  const next = marks[last + 1];
  const isValue = next?.type === 'number' && only(marks.slice(last + 2), 'unit', ...PADDING);
  const standsApart =
    next?.type === 'pause' || next?.type === 'other' || next?.value === 'article' || isValue;
  if (marks[last]?.value === 'bare' && !standsApart) return undefined;
  const isSoft = marks.slice(0, start).every(({ type, value }) => type !== 'wrong' || value === 'soft');
  const opening = without(marks.slice(0, start), 'wrong', 'pause');
  return { marks: [...opening, ...marks.slice(start)], correcting: isSoft ? 'soft' : 'firm' };
}

/** "Not the kitchen, the hall" and "the hall, not the kitchen" say "no, the hall". */
function withoutRejected(marks: Mark[]): Mark[] {
  const at = firstOf(marks, 'not');
  if (at < 0) return marks;
  const length = firstOf(marks.slice(at), 'pause', 'wrong');
  const end = length < 0 ? marks.length : at + length;
  const rest = [...marks.slice(0, at), ...marks.slice(end)];
  return isPhrase(marks.slice(at + 1, end)) && isPhrase(rest) ? [{ type: 'wrong' }, ...rest] : marks;
}
