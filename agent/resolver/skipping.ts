import { outermost } from '../../home/ontology/phrases.ts';
import type { Word } from '../../language/words.ts';
import { HEADS, has, type Mark, type MarkType, only, PADDING, without } from './grammar.ts';
import { pathsThrough, type Scanned, type Span } from './readings.ts';

/** Dearer than any meaning, so that a word is skipped only when it has to be. */
const COST = { word: 3, clause: 4 };
/** In spaced words. A character of an unspaced script counts as half. */
const MAX_SKIPPED = 3;

/** A word that can mean no more than these is no great loss. */
const SLIGHT: MarkType[] = [
  ...PADDING,
  ...(['self', 'to', 'at', 'any', 'my', 'it', 'little', 'very', 'too', 'again', 'agree', 'reading'] as const),
  ...(['with', 'serve', 'set', 'object', 'robot', 'per', 'pause'] as const),
];
/** A clause that has one of these is more than a remark. */
const TELLING: MarkType[] = [
  ...(['block', 'not', 'except', 'wrong', 'number', 'level', 'verb', 'more', 'ask', 'particle'] as const),
  ...(['name', 'class', 'area', 'floor'] as const),
];
const SKIP: Mark[] = [{ type: 'skip' }];

/** A reading that leaves some words out. */
export interface Partial {
  marks: Mark[];
  unread: Word[];
  /** What it leaves out may have said which device: "the shed light". */
  losesName: boolean;
}

/** The readings that skip words, likeliest first. A time, condition, negation, amount or device is never skipped. */
export function partialsOf(scanned: Scanned): Partial[] {
  const { said, words, spans } = scanned;
  return pathsThrough(words.length, [...spans, ...wordSkips(scanned), ...clauseSkips(scanned)]).flatMap(
    (path) => {
      const skips = path.filter(({ marks }) => marks === SKIP);
      const unread = skips.flatMap(({ start, end }) => words.slice(start, end));
      const loose = skips.flatMap(({ start, cost }) => (cost === COST.word ? (words[start] ?? []) : []));
      const weight = loose.reduce((sum, { unspaced }) => sum + (unspaced ? 0.5 : 1), 0);
      const losesTime = unread.some(({ from }) =>
        said.times.some((time) => time.from <= from && from < time.to),
      );
      if (unread.length === 0 || weight > Math.min(MAX_SKIPPED, words.length / 2) || losesTime) return [];
      const marks = path.flatMap((span) => span.marks);
      return [
        { marks: without(marks, 'skip'), unread, losesName: losesName(without(marks, 'filler', 'my')) },
      ];
    },
  );
}

function losesName(marks: Mark[]): boolean {
  return marks.some(
    ({ type }, at) =>
      type === 'skip' &&
      (marks[at - 1]?.type === 'in' || has(marks.slice(at + 1, at + 2), ...HEADS, 'in', 'here', 'per')),
  );
}

function wordSkips({ said, words, spans }: Scanned): Span[] {
  const first = said.manners.before.length;
  // Whoever opens with "I" tells of their own doings.
  const weighty = outermost(spans).filter(
    ({ marks, start }) =>
      (!only(marks, ...SLIGHT) && !isCommonTerm(marks)) || (start === first && has(marks, 'self')),
  );
  return words.flatMap(({ text }, at) => {
    // A sign may be a quotation mark, or a cross.
    const isManners = at < first || at >= first + said.words.length;
    const isKept =
      isManners || !/\p{L}/u.test(text) || weighty.some(({ start, end }) => start <= at && at < end);
    return isKept ? [] : [{ start: at, end: at + 1, marks: SKIP, cost: COST.word }];
  });
}

function isCommonTerm([mark]: Mark[]): boolean {
  return mark?.type === 'term' && mark.value === 'common';
}

/** "The baby's asleep, turn the TV down." */
function clauseSkips({ words, spans }: Scanned): Span[] {
  const stops = words.flatMap(({ text }, at) => (/^[,.;!。]$/.test(text) ? at : []));
  const telling = outermost(spans).filter(({ marks }) => has(marks, ...TELLING));
  return [-1, ...stops].flatMap((stop, at) => {
    const [start, end] = [stop + 1, stops[at] ?? words.length];
    const isRemark =
      end - start > 1 &&
      words.slice(start, end).every(({ text }) => /\p{L}/u.test(text)) &&
      !telling.some((span) => span.start < end && start < span.end);
    return isRemark ? [{ start, end, marks: SKIP, cost: COST.clause }] : [];
  });
}

/** The words that mean nothing here, or something that an order cannot hold, such as a time. */
export function unreadIn({ said, spans }: Scanned): Word[] {
  const offset = said.manners.before.length;
  const meant = outermost(spans).filter(({ marks }) => !has(marks, 'block'));
  return said.words.filter(
    ({ from }, at) =>
      said.times.some((time) => time.from <= from && from < time.to) ||
      !meant.some(({ start, end }) => start <= at + offset && at + offset < end),
  );
}
