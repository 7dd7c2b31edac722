import type { Ontology } from '../../home/ontology/ontology.ts';
import { outermost } from '../../home/ontology/phrases.ts';
import { halvesOf, type Utterance } from '../../language/utterance.ts';
import { type Clause, LIST_VERBS, targetsIn } from './clauses.ts';
import { type Grammar, has, type Mark } from './grammar.ts';
import { matching } from './matching.ts';
import { matchPatterns, type PatternMatch } from './patterns.ts';
import { scan } from './readings.ts';
import type { Situation } from './situation.ts';
import { type Targets, targetOf } from './targets.ts';

export const ANY_LIST: Targets = { targets: [{ ...targetOf([]), classes: ['todo'], all: true }], except: [] };
const SHOPPING_LIST: Targets = { targets: [{ ...targetOf([]), classes: ['shopping_list'] }], except: [] };
/** Each item of a change may be a clause. */
export const MAX_CLAUSES = 8;

export type ListClause = Clause & { kind: 'list' };

/** A change to a list, and the words that it was read from. */
export interface Change {
  clause: ListClause;
  item: string;
  list?: string;
}

/** An item is free text, so patterns find it. `lent` is the list that another part of the message names. */
export function changesIn(said: Utterance, situation: Situation, lent?: Targets): Change[] {
  return LIST_VERBS.flatMap((verb) => {
    const matches = matchPatterns(said, verb);
    // In "mark milk on the wish list as done", an unknown list must not become a part of the item.
    const withList = matches.filter(({ parts }) => parts.list);
    const meant = withList.length > 0 ? withList : matches;
    return meant.flatMap(({ grammar, parts: { item, list, bare } }) => {
      if (!item || item.search(grammar.items.doubtful) >= 0) return [];
      const mayBorrow = (): boolean =>
        item.search(grammar.items.elsewhere) < 0 && isPlainItem(item, situation.ontology);
      if (bare !== undefined && !(lent && mayBorrow())) return [];
      const items = verb === 'add' ? split(item, grammar) : [item];
      const lists = list ? listsIn(list, situation.ontology) : [lent ?? ANY_LIST];
      return lists.map((targets): Change => {
        const unsure = isStandIn(targets, situation) || undefined;
        return { clause: { kind: 'list', verb, items, unsure, ...targets }, item, list };
      });
    });
  });
}

/** "My to-do list" may go by any name, but a shopping list is only offered in its place. */
function isStandIn({ targets }: Targets, situation: Situation): boolean {
  return targets.some((target) => {
    const things = target.classes.includes('task_list') ? matching(target, situation) : [];
    return (
      things.length === 1 &&
      things.every(({ classes }) => !classes.has('task_list') && classes.has('shopping_list'))
    );
  });
}

/** An item must not swallow another part of the message: "put the kettle on and add milk to the list". */
function unlessSwallowing(change: Change, said: Utterance, situation: Situation): Clause[] {
  const { clause, item } = change;
  for (const [first, second] of halvesOf(said, MAX_CLAUSES)) {
    const holdsList = changesIn(first, situation).some(({ list }) => list && item.includes(list));
    const holdsVerb = changesIn(second, situation).some(
      (later) =>
        !second.gist.startsWith(later.item) &&
        item.endsWith(second.gist.slice(0, second.gist.indexOf(later.item)) + later.item),
    );
    if (!holdsList && !holdsVerb) continue;
    // "Add wash and put away the laundry to my to-do list" may well be one task.
    const mayBeOne =
      !holdsList && changesIn(first, situation, clause).some((each) => each.clause.verb === 'add');
    return mayBeOne ? [{ ...clause, unsure: true }] : [];
  }
  return [clause];
}

/** The ways to read a sentence as one change to a to-do list. */
export function listClauses(said: Utterance, situation: Situation): Clause[] {
  const { ontology, focus } = situation;
  const changes = changesIn(said, situation);
  if (changes.length > 0) return changes.flatMap((change) => unlessSwallowing(change, said, situation));
  // "We're out of milk" probably wants it on the shopping list, and "and eggs" on the list last spoken of.
  const [last, another] = focus?.ids ?? [];
  const isOnList = !another && ontology.things.get(last ?? '')?.domain === 'todo';
  const further = isOnList ? matchPatterns(said, 'further') : [];
  return [
    ...offered(
      further.filter(({ grammar }) => said.gist.search(grammar.connectives) >= 0),
      { targets: [{ ...targetOf([]), ids: focus?.ids }], except: [] },
      ontology,
    ),
    ...offered(matchPatterns(said, 'lack'), SHOPPING_LIST, ontology),
  ].slice(0, 1);
}

/** What may be meant for a list that was not named. "We need more light" is not. */
function offered(matches: PatternMatch[], list: Targets, ontology: Ontology): Clause[] {
  return matches.flatMap(({ grammar, parts: { goods, item = goods } }): Clause[] => {
    if (!item || item.search(grammar.items.doubtful) >= 0) return [];
    const items = split(item, grammar);
    const areItems = goods ? items.every((each) => areGoods(each, ontology)) : isPlainItem(item, ontology);
    return areItems ? [{ kind: 'list', verb: 'add', items, unsure: true, ...list }] : [];
  });
}

function marksOf(text: string, ontology: Ontology): Mark[] {
  return outermost(scan(text, ontology).spans).flatMap((span) => span.marks);
}

function isPlainItem(item: string, ontology: Ontology): boolean {
  return !has(marksOf(item, ontology), 'block', 'verb', 'more', 'to', 'ask', 'name', 'area');
}

/** What runs out may be named after a device, a room or an action: "dishwasher tablets", "washing up liquid". */
function areGoods(item: string, ontology: Ontology): boolean {
  const { spans, words } = scan(item, ontology);
  const marks = marksOf(item, ontology);
  const isOrder =
    has(marks, 'verb', 'more') &&
    spans.some((span) => span.end === words.length && has(span.marks, 'name', 'class'));
  return !isOrder && !has(marks, 'block', 'to', 'ask');
}

export function listsIn(phrase: string, ontology: Ontology): Targets[] {
  return targetsIn(scan(phrase, ontology).readings).filter(
    ({ targets: [target, another], except }) =>
      !another && !except.length && (target?.ids || target?.classes.length),
  );
}

const MAX_WORDS = 3;

export function piecesOf(text: string, { items: { separator, whole } }: Grammar): string[] {
  const kept = whole ? Array.from(text.matchAll(whole)) : [];
  const cuts = Array.from(text.matchAll(separator)).filter(
    ({ index }) => !kept.some((item) => item.index <= index && index < item.index + item[0].length),
  );
  const starts = [0, ...cuts.map((cut) => cut.index + cut[0].length)];
  return starts.flatMap((start, at) => text.slice(start, cuts[at]?.index).trim() || []);
}

/** "Milk and eggs" are two items; "wash and dry the car" is one. */
function split(text: string, grammar: Grammar): string[] {
  const { separator, whole, amount } = grammar.items;
  const pieces = piecesOf(text, grammar);
  const nameOf = (piece: string): string =>
    [whole, amount].reduce<string>((rest, pattern) => (pattern ? rest.replace(pattern, '') : rest), piece);
  const areItems = pieces.every((piece) => nameOf(piece).split(' ').length < MAX_WORDS);
  if (!areItems && !text.match(separator)?.some((cut) => cut.includes(','))) return [text];
  return pieces.filter(
    (piece, at) => pieces.findIndex((each) => each.toLowerCase() === piece.toLowerCase()) === at,
  );
}
