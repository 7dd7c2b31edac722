// A change to a list beside an order, or beside another change. The grammar cannot join these: an item is free text.
import { halvesOf, type Utterance } from '../../language/utterance.ts';
import { fold } from '../../language/words.ts';
import { asUnsure, type Clause } from './clauses.ts';
import { grammars } from './grammar.ts';
import { type Change, changesIn, listClauses, MAX_CLAUSES } from './lists.ts';
import { parse } from './plan.ts';
import type { Situation } from './situation.ts';
import { speeches } from './speech-files.ts';

/** The readings in parts, where there are any, take the place of those that make one item of both parts. */
export function withTwoParts(said: Utterance, whole: Clause[][], situation: Situation): Clause[][] {
  const parted = inParts(said, situation);
  if (parted.length === 0) return whole;
  // After a "sorry" or a 不对, the second part may take back the first.
  const mayCorrect = speeches.some(({ patterns }) => patterns.regex('$rather').test(fold(said.gist)));
  return mayCorrect ? whole : parted;
}

function inParts(said: Utterance, situation: Situation): Clause[][] {
  for (const [first, second] of halvesOf(said, MAX_CLAUSES)) {
    const [opening] = soleChanges(first, situation);
    const [closing] = soleChanges(second, situation);
    if ((!opening && !closing) || said.times.length > 0) continue;
    const firsts = opening ? [[opening.clause]] : partOf(first, second, closing, situation);
    const seconds =
      closing && !(opening && !closing.list) ? [[closing.clause]] : partOf(second, first, opening, situation);
    const readings = firsts.flatMap((one) => seconds.map((other) => [...one, ...other]));
    if (readings.length === 0) continue;
    // In "add to my to-do list: shop, vacuum the hall" the order is one more item, and on another list it may be.
    const [touching] = [
      opening && first.gist.endsWith(opening.item) ? opening.clause : [],
      closing && second.gist.startsWith(closing.item) ? closing.clause : [],
    ].flat();
    const hasOrder = readings.flat().some(({ kind }) => kind === 'command');
    if (touching?.verb !== 'add' || !hasOrder || isMarkedOff(said, first)) return readings;
    return touching.targets.some(({ classes }) => classes.includes('task_list'))
      ? []
      : readings.map(asUnsure);
  }
  return [];
}

/** The half as one change, unless that would swallow another part. */
function soleChanges(half: Utterance, situation: Situation): Change[] {
  const changes = changesIn(half, situation);
  const isOne =
    changes.length > 0 && listClauses(half, situation).length > 0 && inParts(half, situation).length === 0;
  return isOne ? changes : [];
}

/** The half that is beside a change: orders, further parts, or a change to the same list. */
function partOf(
  half: Utterance,
  other: Utterance,
  beside: Change | undefined,
  situation: Situation,
): Clause[][] {
  const parted = inParts(half, situation);
  if (parted.length > 0) return parted;
  const orders = parse(half, situation).readings.filter((clauses) =>
    clauses.every((clause) => clause.kind === 'command' && !clause.complains && !clause.corrects),
  );
  if (orders.length > 0 || !beside) return orders;
  const { targets, except, verb, unsure } = beside.clause;
  const opensAlike = half.words[0]?.text === other.words[0]?.text;
  return changesIn(half, situation, { targets, except })
    .filter(({ clause }) => clause.verb !== verb || opensAlike)
    .map(({ clause }) => [{ ...clause, unsure }]);
}

/** More than a separator of items follows the first half: "and then", 再, 把. */
function isMarkedOff({ gist }: Utterance, first: Utterance): boolean {
  const rest = gist.slice(gist.indexOf(first.gist) + first.gist.length);
  return grammars.some(({ items }) => rest.search(items.apart) === 0);
}
