import { LRUCache } from 'lru-cache';
import type { Groups } from '../patterns.ts';
import { even, fold } from '../words.ts';
import { readPiece } from './pieces.ts';
import { joinTimes, type Part, saysOnly, type TimeWords } from './time-words.ts';
import { type Edge, type Piece, type Vocabulary, vocabularies } from './vocabulary.ts';

/** Past this, a text is a document rather than a sentence. */
const MAX_CHARS = 2000;

/** One place where a text speaks of a time. `from` and `to` count characters. */
export interface TimeMention {
  from: number;
  to: number;
  time: TimeWords;
}

interface Match {
  from: number;
  to: number;
  kind: Piece | Edge;
  groups: Groups;
  words: Vocabulary;
  /** It is a time only next to another piece. */
  weak: boolean;
}

type PatternSet = 'pieces' | 'beside' | 'alone';

/** Each language's matches. Several features look for times in the same message, with hundreds of patterns. */
const recent = new LRUCache<string, Match[][]>({ max: 60 });

/** The name of a book or a programme holds no time: 《明天会更好》. */
const TITLE = /《[^《》]*》/g;

const FILLER = new RegExp(`^(?:${vocabularies.map(({ file }) => file.filler).join('|')})*$`, 'iu');

/**
 * Every time, length of time and repeat in a text, in any language, in order. Places count in
 * `even(text)`, so those in an utterance's gist are the gist's own.
 */
export function findTimes(text: string, skip: Piece[] = []): TimeMention[] {
  const folded = fold(text.slice(0, MAX_CHARS)).replace(TITLE, (title) => '#'.repeat(title.length));
  const matches = matchesIn(folded, ['pieces', 'beside']).filter(({ kind }) => !skip.includes(kind as Piece));
  return runsOf(matches, folded)
    .filter((run) => run.some(({ weak }) => !weak))
    .flatMap(mentionsOf);
}

/** Reads a text that is one time and nothing else, such as "7d", "fri 21:30" or the answer to "When?". */
export function readTime(text: string): TimeWords | undefined {
  const folded = fold(text.slice(0, MAX_CHARS))
    .replace(/\s+/g, ' ')
    .replace(/^ |[ .!?。]+$/g, '');
  const [run = [], another] = runsOf(matchesIn(folded, ['pieces', 'beside', 'alone']), folded);
  const [mention, second] = another ? [] : mentionsOf(run);
  const isWhole =
    mention && !second && FILLER.test(folded.slice(0, mention.from)) && FILLER.test(folded.slice(mention.to));
  return isWhole && !mention.time.vague ? mention.time : undefined;
}

export interface Cut {
  time: TimeWords;
  /** The text without its times. */
  rest: string;
  /** In how many separate places times stood. */
  places: number;
}

/** Takes the times out of a text. Undefined if two contradict each other or one cannot be worked out. */
export function cutTimes(text: string, skip: Piece[] = []): Cut | undefined {
  const mentions = findTimes(text, skip);
  const time = joinAll(mentions);
  return time && { time, rest: without(text, mentions), places: mentions.length };
}

export function joinAll(mentions: TimeMention[]): TimeWords | undefined {
  const time = mentions.reduce<TimeWords | undefined>((all, each) => all && joinTimes(all, each.time), {});
  return time?.vague ? undefined : time;
}

/** The text with a space in the place of each mention and the commas around it. */
export function without(text: string, mentions: Pick<TimeMention, 'from' | 'to'>[]): string {
  const whole = even(text);
  const starts = [0, ...mentions.map(({ to }) => to)];
  return starts
    .map((start, at) => whole.slice(start, mentions[at]?.from).replace(/^[\s,的]+|[\s,]+$/g, ''))
    .filter(Boolean)
    .join(' ');
}

/** The half of the day that the rest of a sentence gives away, as "wake me" does. */
export function partSettledBy(text: string): Part | undefined {
  const folded = fold(text);
  const parts = vocabularies.flatMap((words) =>
    Object.entries(words.file.settles).flatMap(([part, cue]) => (words.regex(cue).test(folded) ? part : [])),
  );
  return parts.length === 1 ? (parts[0] as Part) : undefined;
}

/** "Move the dentist to Monday" does not say when to move it. */
export function isGoverned(text: string, { from }: TimeMention): boolean {
  const folded = fold(text);
  return vocabularies.some((words) =>
    words.file.governed.some((pattern) => words.all(pattern, folded).some(({ index }) => index === from)),
  );
}

function matchesOf(set: PatternSet, text: string): Match[][] {
  const key = `${set} ${text}`;
  const matches =
    recent.get(key) ??
    vocabularies.map((words) =>
      Object.entries(words.file[set]).flatMap(([kind, patterns]) =>
        patterns.flatMap((pattern) =>
          words.all(pattern, text).map(
            ({ 0: found, index, groups }): Match => ({
              from: index + found.length - found.trimStart().length,
              to: index + found.trimEnd().length,
              kind: kind as Piece | Edge,
              groups: { ...groups },
              words,
              weak: set === 'beside',
            }),
          ),
        ),
      ),
    );
  recent.set(key, matches);
  return matches;
}

/** Of matches that overlap, the one that starts first is kept, and then the longest. */
function matchesIn(text: string, sets: PatternSet[]): Match[] {
  const bySet = sets.map((set) => matchesOf(set, text));
  const all = vocabularies.flatMap((_, at) => bySet.flatMap((byLanguage) => byLanguage[at] ?? []));
  const kept: Match[] = [];
  for (const match of all.sort((a, b) => a.from - b.from || b.to - a.to))
    if (match.from >= (kept.at(-1)?.to ?? 0)) kept.push(match);
  return kept;
}

/** Matches with nothing but filler between them. */
function runsOf(matches: Match[], text: string): Match[][] {
  const runs: Match[][] = [];
  for (const match of matches) {
    const run = runs.at(-1);
    if (run && FILLER.test(text.slice(run.at(-1)?.to, match.from))) run.push(match);
    else runs.push([match]);
  }
  return runs;
}

const POINT = ['now', 'ago', 'daysAhead', 'weekday', 'date', 'stretch', 'clock', 'part', 'sun'] as const;
const isPoint = (time: TimeWords): boolean => saysOnly(time, ...POINT);

/** A run is one time, until a piece says again what an earlier one said. */
function mentionsOf(run: Match[]): TimeMention[] {
  const mentions: TimeMention[] = [];
  /** An edge word that still waits for its time, and the edge that pieces now go to. */
  let opener: Match | undefined;
  let edge: 'from' | 'until' | undefined;
  let isBetween = false;

  for (const match of run) {
    const last = mentions.at(-1);
    if (match.kind === 'from' || match.kind === 'until' || match.kind === 'to') {
      isBetween ||= match.groups.between !== undefined;
      if (match.groups.follows === undefined) opener = match;
      else if (last) Object.assign(last, { to: match.to, time: asEdge(last.time, match.kind as 'from') });
      edge = undefined;
      continue;
    }
    const piece = readPiece(match.kind, match.groups, match.words);
    const isLink = opener?.kind === 'to' && (isBetween || opener.groups.and === undefined);
    const opens = isPoint(piece) && opener && (opener.kind !== 'to' || (isLink && last));
    if (opens) edge = opener?.kind === 'from' ? 'from' : 'until';
    const before = last && (opens && isLink ? asEdge(last.time, 'from') : last.time);
    // "At 8 and at 9" is two times.
    const time = before && (opens || opener?.kind !== 'to') ? add(before, piece, edge) : undefined;
    if (last && time) Object.assign(last, { to: match.to, time });
    else {
      if (!opens) edge = undefined;
      const from = opens && !isLink ? (opener?.from ?? 0) : match.from;
      mentions.push({ from, to: match.to, time: edge ? { [edge]: piece } : piece });
    }
    if (!isPoint(piece)) edge = undefined;
    opener = undefined;
  }
  return mentions;
}

function add(time: TimeWords, piece: TimeWords, edge: 'from' | 'until' | undefined): TimeWords | undefined {
  const joined = edge && isPoint(piece) ? joinTimes(time[edge] ?? {}, piece) : undefined;
  return edge && joined ? { ...time, [edge]: joined } : joinTimes(time, piece);
}

/** Makes the moment that a time names its start or its end. */
function asEdge(time: TimeWords, edge: 'from' | 'until'): TimeWords {
  const fields = Object.entries(time);
  const point = fields.filter(([field]) => (POINT as readonly string[]).includes(field));
  if (time[edge] || point.length === 0) return time;
  return {
    ...Object.fromEntries(fields.filter((field) => !point.includes(field))),
    [edge]: Object.fromEntries(point),
  };
}
