// Holds what was said against what the lists hold, before anything is ticked off or removed.
import { z } from 'zod';
import type { Reply } from '../../core/reply.ts';
import { listOf, t } from '../../core/translate.ts';
import { describeSteps } from '../../home/actions/step-text.ts';
import { stepsOfCalls } from '../../home/ontology/learned.ts';
import { itemsCalled } from '../../language/list-items.ts';
import { askToChoose, MAX_OPTIONS } from '../carry-out.ts';
import type { Action, Scope } from '../feature.ts';
import { paragraphs } from '../reply/lists.ts';
import { grammars } from './grammar.ts';
import { piecesOf } from './lists.ts';
import type { Situation } from './situation.ts';

const read = z.object({
  lists: z.array(
    z.object({
      id: z.string(),
      name: z.string(),
      items: z.array(z.object({ item: z.string(), done: z.boolean().optional() })),
    }),
  ),
});
const change = z.object({
  domain: z.literal('todo'),
  service: z.enum(['remove_item', 'update_item']),
  entity_id: z.union([z.string(), z.array(z.string())]),
  data: z.looseObject({ item: z.string() }),
});

export type List = z.infer<typeof read>['lists'][number];

interface Entry {
  list: List;
  item: string;
}

/** One item as it was said, and the entries that it may mean. */
export interface Sought {
  name: string;
  found: Entry[];
  isSure: boolean;
}

/** Undefined unless every one of them can be read. */
export async function readLists(ids: string[], scope: Scope): Promise<List[] | undefined> {
  const [outcome] = await scope.act([{ name: 'get_todo_items', args: { entity_id: ids, status: 'all' } }]);
  return read.safeParse(outcome?.data).data?.lists;
}

/** "Salt and pepper" is one item if a list has it, and otherwise two. One that is still to do comes first. */
export function seek(text: string, lists: List[], { evenDone = false } = {}): Sought[] {
  const among = (name: string, isDone: boolean): Sought => {
    const entries = lists.flatMap((list) => {
      const items = list.items.filter(({ done = false }) => done === isDone).map(({ item }) => item);
      return [...new Set(items)].map((item) => ({ list, item }));
    });
    return { name, ...itemsCalled(name, entries, ({ item }) => item) };
  };
  const one = (name: string): Sought => {
    const open = among(name, false);
    return open.found.length === 0 && evenDone ? among(name, true) : open;
  };
  const whole = one(text);
  if (whole.found.length > 0) return [whole];
  return grammars
    .reduce((names, grammar) => names.flatMap((name) => piecesOf(name, grammar)), [text])
    .map(one);
}

export function wordMissing({ name }: Sought, lists: List[], language: string): string {
  const names = lists.map((list) => list.name);
  return t(language, 'home:not_on_list', { item: name, list: listOf(language, names, 'disjunction') });
}

/**
 * The writes with each item as its list spells it. If any item is in doubt or missing, none of the writes is
 * made, and the reply asks or says why.
 */
export async function asListed(
  writes: Action[],
  situation: Situation,
  scope: Scope,
  known?: { lists: List[]; isOffer: boolean },
): Promise<Action[] | Reply> {
  const changes = writes.map(({ args }) => change.safeParse(args).data);
  const ids = [...new Set(changes.flatMap((each) => each?.entity_id ?? []))];
  const lists = known?.lists ?? (ids.length > 0 ? await readLists(ids, scope) : undefined);
  if (!lists) return writes;
  const { language } = scope.turn;
  const notes: string[] = [];
  let isSure = !known?.isOffer;
  let options = [{ label: '', actions: [] as Action[] }];
  for (const [at, write] of writes.entries()) {
    const args = changes[at];
    if (!args) {
      for (const { actions } of options) actions.push(write);
      continue;
    }
    const own = lists.filter(({ id }) => [args.entity_id].flat().includes(id));
    for (const sought of seek(args.data.item, own, { evenDone: true })) {
      isSure &&= sought.isSure;
      if (sought.found.length === 0) {
        notes.push(wordMissing(sought, own, language));
        continue;
      }
      options = options.slice(0, MAX_OPTIONS).flatMap(({ label, actions }) =>
        sought.found.map((entry) => ({
          label: [label, labelOf(entry, sought, language)].filter(Boolean).join(' + '),
          actions: [...actions, { ...write, args: callFor(entry, args), dependent: actions.length > 0 }],
        })),
      );
    }
  }
  const [{ actions = [] } = {}, another] = options;
  if (actions.length === 0) return { text: notes.join('\n'), status: 'failed' };
  if (isSure && !another) return actions;
  const question = another ? wordChoice(options, language) : wordOffer(actions, situation, language);
  return askToChoose(scope, paragraphs(notes.join('\n'), question), options);
}

function callFor({ list, item }: Entry, args: z.infer<typeof change>): object {
  return { ...args, entity_id: list.id, data: { ...args.data, item } };
}

/** What tells it from the others. Plain text. */
function labelOf({ list, item }: Entry, { found }: Sought, language: string): string {
  if (found.length === 1) return '';
  if (found.every((other) => other.list === list)) return item;
  return t(language, 'receipts:aside', { text: item, aside: list.name });
}

function wordChoice(options: { label: string }[], language: string): string {
  const labels = options.slice(0, MAX_OPTIONS).map(({ label }) => label);
  return t(language, 'resolver:which', { names: listOf(language, labels, 'disjunction') });
}

function wordOffer(actions: Action[], { ontology: { home }, sight }: Situation, language: string): string {
  const calls = actions.map(({ args }) => args);
  const order = describeSteps(language, stepsOfCalls(calls, home, sight) ?? [], home);
  return t(language, `resolver:guess.${order.includes('\n') ? 'orders' : 'order'}`, { order });
}
