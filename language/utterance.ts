import { hasConditional } from './conditionals.ts';
import { gistOf, JOINER } from './courtesy.ts';
import { numberAt } from './numbers.ts';
import { findTimes, type TimeMention } from './time/find.ts';
import { even, fold, type Word, wordsOf } from './words.ts';

/** A number, in digits or in words. `start` and `end` count words. */
export interface Numeral {
  value: number;
  start: number;
  end: number;
}

/** A message, parsed once for every feature that reads it. */
export interface Utterance {
  /** As it was written. */
  text: string;
  /** Less its manners and its last full stop, in the writer's own case and characters. Take free text from here. */
  gist: string;
  /** From where the gist starts to the very end, with no sign evened out. For text that is kept for good. */
  verbatim: string;
  /** The gist for patterns to match: lower case, simplified, no apostrophes, and a space for each pause. */
  plain: string;
  /** The words of the gist. Their `from` and `to` are places in it. */
  readonly words: Word[];
  readonly numbers: Numeral[];
  /** Each time, length of time and repeat. Their `from` and `to` are places in the gist. */
  readonly times: TimeMention[];
  /** The gist, cut at each stop, comma, "and" or "then". */
  clauses: string[];
  /** The words before and after the gist. A device's name may begin or end among them. */
  manners: { before: Word[]; after: Word[] };
  /** It opened with "please", 帮我 or the like, so it reports nothing. */
  isPolite: boolean;
  /** It was put as a request, as in "could you …?", so it is no question. */
  isRequest: boolean;
  /** It has an "if" or an "unless", whether or not that can be read. */
  isConditional: boolean;
  /** The message that this one replies to. */
  quote?: Quote;
}

export interface Quote {
  text: string;
  /** The writer's own words, or Hearth's answer to them. Anyone else's are never an order. */
  own: boolean;
}

const MAX_CUT_CHARS = 300;
/** A dot inside a number, an address or an entity id ends nothing. */
const BETWEEN_CLAUSES = new RegExp(`(?<=\\?)|[;!。\\n]|,(?!\\d)|\\.(?!\\w)|${JOINER}`, 'iu');

/** Words, numbers and times are read when first asked for. Many callers need none, and times take hundreds of patterns. */
export function utteranceOf(text: string, quote?: Quote): Utterance {
  const written = even(text)
    .replace(/[^\S\n]+/g, ' ')
    .trim();
  const { start, end, isPolite, isRequest } = gistOf(fold(written));
  const gist = written.slice(start, end);
  let words: Word[] | undefined;
  let numbers: Numeral[] | undefined;
  let times: TimeMention[] | undefined;
  return {
    text,
    gist,
    verbatim: after(text.trim(), written.slice(0, start)),
    plain: plainOf(gist),
    get words() {
      words ??= wordsOf(gist);
      return words;
    },
    get numbers() {
      numbers ??= numeralsIn(this.words);
      return numbers;
    },
    get times() {
      times ??= findTimes(gist);
      return times;
    },
    clauses: gist.split(BETWEEN_CLAUSES).flatMap((clause) => clause.trim() || []),
    manners: { before: wordsOf(written.slice(0, start)), after: wordsOf(written.slice(end)) },
    isPolite,
    isRequest,
    isConditional: hasConditional(gist),
    quote,
  };
}

/** Each way to cut a message in two between its clauses. None for a long one, or for one with a condition. */
export function halvesOf(
  { gist, clauses, isConditional }: Utterance,
  most: number,
): [Utterance, Utterance][] {
  if (isConditional || clauses.length > most || gist.length > MAX_CUT_CHARS) return [];
  let end = 0;
  return clauses.flatMap((clause, at): [Utterance, Utterance][] => {
    const [before, start] = [gist.slice(0, end), gist.indexOf(clause, end)];
    end = start + clause.length;
    return at > 0 ? [[utteranceOf(before), utteranceOf(gist.slice(start))]] : [];
  });
}

/** Some of an utterance's words as they were written. Neighbours stay together: ["at 7pm", "unless"]. */
export function quoted({ gist }: Utterance, words: Word[]): string[] {
  const runs: { from: number; to: number }[] = [];
  for (const { from, to } of words) {
    const last = runs.at(-1);
    if (last && /^[\s_-]*$/.test(gist.slice(last.to, from))) last.to = to;
    else runs.push({ from, to });
  }
  return runs.map(({ from, to }) => gist.slice(from, to));
}

/** A piece of the gist with the writer's own commas, widths and characters, for text that others will read. */
export function asWritten({ text }: Utterance, piece: string): string {
  const bare = (words: string): string => fold(words).replace(/\s/g, '');
  const characters = [...text];
  const folded = characters.map(bare);
  const owners = folded.flatMap((each, at) => Array<number>(each.length).fill(at));
  const wanted = bare(piece);
  const start = wanted ? folded.join('').lastIndexOf(wanted) : -1;
  if (start < 0) return piece;
  return characters.slice(owners[start], (owners[start + wanted.length - 1] ?? 0) + 1).join('');
}

/** What is left of `text` once the characters that became `opening` are gone. */
function after(text: string, opening: string): string {
  let left = opening.replace(/\s/g, '').length;
  let at = 0;
  while (left > 0 && at < text.length) left -= even(text.charAt(at++)).trim().length;
  return text.slice(at).trim();
}

export function plainOf(gist: string): string {
  return fold(gist)
    .toLowerCase()
    .replaceAll("'", '')
    .replace(/(?:[\s!?。~]|[,.](?!\d))+/g, ' ')
    .trim();
}

function numeralsIn(words: Word[]): Numeral[] {
  const numerals: Numeral[] = [];
  for (let start = 0; start < words.length; ) {
    const number = numberAt(words, start);
    if (number) numerals.push({ ...number, start });
    start = number?.end ?? start + 1;
  }
  return numerals;
}
