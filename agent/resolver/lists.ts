import type { Ontology } from '../../home/ontology/ontology.ts';
import { outermost } from '../../home/ontology/phrases.ts';
import type { Utterance } from '../../language/utterance.ts';
import { type Clause, LIST_VERBS, targetsIn } from './clauses.ts';
import { type Grammar, has } from './grammar.ts';
import { matchPatterns } from './patterns.ts';
import { scan } from './readings.ts';
import { type Targets, targetOf } from './targets.ts';

const ANY_LIST: Targets = { targets: [{ ...targetOf([]), classes: ['todo'] }], except: [] };
const SHOPPING_LIST: Targets = { targets: [{ ...targetOf([]), classes: ['shopping_list'] }], except: [] };

/** The ways to read a sentence as a change to a to-do list. An item is free text, so patterns find it. */
export function listClauses(said: Utterance, ontology: Ontology): Clause[] {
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
  return changes.length > 0 ? changes : lacks(said, ontology);
}

/** "We're out of milk" probably wants it on the shopping list. "We need more light" does not. */
function lacks(said: Utterance, ontology: Ontology): Clause[] {
  const offers = matchPatterns(said, 'lack').flatMap(
    ({ grammar, parts: { goods, item = goods } }): Clause[] => {
      if (!item || item.search(grammar.items.doubtful) >= 0) return [];
      const marks = outermost(scan(item, ontology).spans).flatMap((span) => span.marks);
      if (has(marks, 'block', 'verb', 'more', 'to', 'ask') || (!goods && has(marks, 'name', 'area')))
        return [];
      return [{ kind: 'list', verb: 'add', items: split(item, grammar), unsure: true, ...SHOPPING_LIST }];
    },
  );
  return offers.slice(0, 1);
}

function listsIn(phrase: string, ontology: Ontology): Targets[] {
  return targetsIn(scan(phrase, ontology).readings).filter(
    ({ targets: [target, another], except }) =>
      !another && !except.length && (target?.ids || target?.classes.length),
  );
}

const MAX_WORDS = 3;

/** "Milk and eggs" are two items; "wash and dry the car" is one. */
function split(text: string, { items: { separator, whole } }: Grammar): string[] {
  const kept = whole ? Array.from(text.matchAll(whole)) : [];
  const cuts = Array.from(text.matchAll(separator)).filter(
    ({ index }) => !kept.some((item) => item.index <= index && index < item.index + item[0].length),
  );
  const starts = [0, ...cuts.map((cut) => cut.index + cut[0].length)];
  const pieces = starts.map((start, at) => text.slice(start, cuts[at]?.index).trim());
  const areItems = pieces.every(
    (piece) => piece && (whole ? piece.replace(whole, '') : piece).split(' ').length < MAX_WORDS,
  );
  if (!areItems && !cuts.some(([cut]) => cut.includes(','))) return [text];
  return pieces.filter(
    (piece, at) => piece && pieces.findIndex((each) => each.toLowerCase() === piece.toLowerCase()) === at,
  );
}
