import type { Ontology } from '../../home/ontology/ontology.ts';
import { outermost } from '../../home/ontology/phrases.ts';
import type { Utterance } from '../../language/utterance.ts';
import { type Clause, LIST_VERBS, targetsIn } from './clauses.ts';
import { type Grammar, has } from './grammar.ts';
import { matchPatterns, type PatternMatch } from './patterns.ts';
import { scan } from './readings.ts';
import type { Situation } from './situation.ts';
import { type Targets, targetOf } from './targets.ts';

const ANY_LIST: Targets = { targets: [{ ...targetOf([]), classes: ['todo'] }], except: [] };
const SHOPPING_LIST: Targets = { targets: [{ ...targetOf([]), classes: ['shopping_list'] }], except: [] };

/** The ways to read a sentence as a change to a to-do list. An item is free text, so patterns find it. */
export function listClauses(said: Utterance, { ontology, focus }: Situation): Clause[] {
  const changes = LIST_VERBS.flatMap((verb) => {
    const matches = matchPatterns(said, verb);
    // In "mark milk on the wish list as done", an unknown list must not become a part of the item.
    const withList = matches.filter(({ parts }) => parts.list);
    return (withList.length > 0 ? withList : matches).flatMap(({ grammar, parts: { item, list } }) => {
      if (!item || item.search(grammar.items.doubtful) >= 0) return [];
      const items = verb === 'add' ? split(item, grammar) : [item];
      const lists = list ? listsIn(list, ontology) : [ANY_LIST];
      return lists.map((targets): Clause => ({ kind: 'list', verb, items, ...targets }));
    });
  });
  if (changes.length > 0) return changes;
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
    const marks = outermost(scan(item, ontology).spans).flatMap((span) => span.marks);
    if (has(marks, 'block', 'verb', 'more', 'to', 'ask') || (!goods && has(marks, 'name', 'area'))) return [];
    return [{ kind: 'list', verb: 'add', items: split(item, grammar), unsure: true, ...list }];
  });
}

function listsIn(phrase: string, ontology: Ontology): Targets[] {
  return targetsIn(scan(phrase, ontology).readings).filter(
    ({ targets: [target, another], except }) =>
      !another && !except.length && (target?.ids || target?.classes.length),
  );
}

const MAX_WORDS = 3;

/** "Milk and eggs" are two items; "wash and dry the car" is one. */
function split(text: string, { items: { separator, whole, amount } }: Grammar): string[] {
  const kept = whole ? Array.from(text.matchAll(whole)) : [];
  const cuts = Array.from(text.matchAll(separator)).filter(
    ({ index }) => !kept.some((item) => item.index <= index && index < item.index + item[0].length),
  );
  const starts = [0, ...cuts.map((cut) => cut.index + cut[0].length)];
  const pieces = starts.map((start, at) => text.slice(start, cuts[at]?.index).trim());
  const nameOf = (piece: string): string =>
    [whole, amount].reduce<string>((rest, pattern) => (pattern ? rest.replace(pattern, '') : rest), piece);
  const areItems = pieces.every((piece) => piece && nameOf(piece).split(' ').length < MAX_WORDS);
  if (!areItems && !cuts.some(([cut]) => cut.includes(','))) return [text];
  return pieces.filter(
    (piece, at) => piece && pieces.findIndex((each) => each.toLowerCase() === piece.toLowerCase()) === at,
  );
}
