import type { Ontology } from '../../home/ontology/ontology.ts';
import { type Clause, LIST_VERBS, targetsIn } from './clauses.ts';
import type { Grammar } from './grammar.ts';
import { matchPatterns } from './patterns.ts';
import { scan } from './readings.ts';
import { type Targets, targetOf } from './targets.ts';

const ANY_LIST: Targets = { targets: [{ ...targetOf([]), classes: ['todo'] }], except: [] };

/** The ways to read a sentence as a change to a to-do list. An item is free text, so patterns find it. */
export function listClauses(text: string, ontology: Ontology): Clause[] {
  return LIST_VERBS.flatMap((verb) => {
    const matches = matchPatterns(text, verb);
    // In "mark milk on the wish list as done", an unknown list must not become a part of the item.
    const withList = matches.filter(({ parts }) => parts.list);
    return (withList.length > 0 ? withList : matches).flatMap(({ grammar, parts: { item, list } }) => {
      if (!item || item.search(grammar.items.doubtful) >= 0) return [];
      const items = verb === 'add' ? split(item, grammar) : [item];
      const lists = list ? listsIn(list, ontology) : [ANY_LIST];
      return lists.map((targets): Clause => ({ kind: 'list', verb, items, ...targets }));
    });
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
function split(text: string, { items: { separator, whole } }: Grammar): string[] {
  const GLUE = '\u00a0';
  const glued = whole ? text.replace(whole, (item) => item.replaceAll(' ', GLUE)) : text;
  const pieces = glued.split(separator).map((piece) => piece.trim());
  const areItems = pieces.every((piece) => piece && piece.split(' ').length < MAX_WORDS);
  return areItems || text.includes(',')
    ? [...new Set(pieces.filter(Boolean).map((piece) => piece.replaceAll(GLUE, ' ')))]
    : [text];
}
