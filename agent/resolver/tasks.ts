import type { Thing } from '../../home/ontology/ontology.ts';
import { onePerRoom } from '../../home/ontology/rooms.ts';
import { wordsOf } from '../../language/words.ts';
import { impliedClass } from './calls.ts';
import type { Command } from './command.ts';
import { decide } from './decide.ts';
import { emptyFocus, type Focus, MAX_FOCUS } from './focus.ts';
import type { FullClause } from './follow-up.ts';
import { candidatesFor, type Located, type Need, spared } from './locate.ts';
import { areasOf, matching } from './matching.ts';
import { asksOfRooms, commandNeed, locksUp, queryNeed } from './needs.ts';
import { preferring } from './preferences.ts';
import { type Ambiguous, type Miss, miss, type Situation } from './situation.ts';
import { hasHead, hasPlace, type Target } from './targets.ts';

/** A clause, with the things that each of its targets means. */
export interface Task {
  clause: FullClause;
  groups: { target: Target; things: Thing[] }[];
}

export interface Tasks {
  kind: 'tasks';
  tasks: Task[];
  /** What a next sentence may refer back to. */
  focus: Focus;
}

export function thingsOf({ groups }: Task): Thing[] {
  return [...new Set(groups.flatMap(({ things }) => things))];
}

/** Locates every clause, or none. A later clause may refer back to an earlier one. */
export function locateClauses(clauses: FullClause[], situation: Situation): Tasks | Ambiguous | Miss {
  const picks = [...(situation.picks ?? [])];
  const tasks: Task[] = [];
  let focus = situation.focus ?? emptyFocus(situation.now);
  for (const clause of clauses) {
    if (hasUnclearIt(clause, tasks)) return miss('task_planning_empty');
    const here = { ...situation, focus };
    const exceptions = clause.except.map((target) => spared(target, here));
    if (exceptions.some((things) => things.length === 0)) return miss('no_ontology_match');
    const excepted = new Set(situation.ontology.unfolded(exceptions.flat(), situation.sight));
    const task: Task = { clause, groups: [] };
    const others: Thing[] = [];
    for (const target of clause.targets) {
      const found = locateTarget(clause, target, picks, here);
      if (found.kind === 'ambiguous') return missIn(clauses.slice(tasks.length + 1), here) ?? found;
      if (found.kind === 'miss') return found;
      // Whatever is spared would be reached through a group.
      const things =
        excepted.size > 0 ? situation.ontology.unfolded(found.things, situation.sight) : found.things;
      task.groups.push({ target, things: things.filter((thing) => !excepted.has(thing)) });
      others.push(...found.others.slice(0, MAX_FOCUS));
    }
    if (thingsOf(task).length === 0) return miss('no_ontology_match');
    focus = { ...focusOn(task, others, here), series: seriesAfter(task, focus, tasks.length > 0) };
    tasks.push(task);
  }
  return { kind: 'tasks', tasks, focus };
}

/** In "the TV on and the speaker off, then mute it", the nearest thing is the least likely. */
function hasUnclearIt(clause: FullClause, earlier: Task[]): boolean {
  const verbs = earlier.map(({ clause: each }) => each.kind === 'command' && each.command.verb);
  const isIt = clause.kind === 'command' && clause.targets.some(({ pronoun }) => pronoun === 'it');
  return isIt && verbs.at(-1) === 'off' && verbs.includes('on');
}

/** "Which one?" is not worth asking if a later order would fail whatever the answer. */
function missIn(later: FullClause[], situation: Situation): Miss | undefined {
  return later
    .filter(({ kind }) => kind === 'command')
    .flatMap((clause) =>
      clause.targets
        .filter((target) => hasHead(target) && !target.pronoun)
        .map((target) => locateTarget(clause, target, [], situation)),
    )
    .find((found) => found.kind === 'miss');
}

const LISTS: Need = {
  rank: ({ domain }) => (domain === 'todo' ? 0 : undefined),
  homeWide: true,
  fresh: true,
};

/** "Next" and "continue" may go on with a chat, but "mute" and "disarm" cannot. */
function isOnlyOfDevices(command: Command | undefined): boolean {
  if (!command) return false;
  return ['pause', 'mute', 'unmute'].includes(command.verb ?? '') || impliedClass(command) === 'alarm';
}

function locateTarget(
  clause: FullClause,
  target: Target,
  picks: string[][],
  situation: Situation,
): Located | Ambiguous | Miss {
  // "All" of one named thing means its kind: 厨房灯都关了.
  if (target.all && target.ids?.length === 1 && clause.targets.length === 1) return miss('no_ontology_match');
  if (clause.kind === 'query') return locateSubject(clause, target, picks, situation);
  const command = clause.kind === 'command' ? clause.command : undefined;
  const isBare = !hasHead(target) && !hasPlace(target) && (!command?.attribute || !!target.pronoun);
  if (isBare && situation.focus?.chatting && !isOnlyOfDevices(command) && !locksUp(command, target))
    return miss('task_planning_empty');
  // In "clean the kitchen" the place is where to go, not where the vacuum is.
  const sought =
    command?.verb === 'clean' ? { ...target, areas: [], floors: [], scope: undefined, all: false } : target;
  const need =
    clause.kind === 'command'
      ? preferring(commandNeed(clause.command, sought, situation), clause, sought, situation)
      : LISTS;
  const able = candidatesFor(sought, need, situation);
  if (able.kind === 'miss') return able;
  const found = command?.verb === 'clean' ? ofFloor(able, target, situation) : able;
  const isMaker = clause.kind === 'command' && clause.among === 'makers';
  if (isMaker && found.things.length === 1) return found;
  const harmless = ['lock', 'close'].includes(command?.verb ?? '');
  const isSpecific = !!(command?.attribute ?? command?.choice ?? command?.colour);
  return decide(found, sought, { harmless, isSpecific, picks }, situation);
}

/** Of several vacuums, the one that is on the floor that was said, or is named after it. */
function ofFloor(found: Located, { floors }: Target, { ontology }: Situation): Located {
  const floorsOf = ({ floorId, name }: Thing): (string | null | undefined)[] => [
    floorId,
    ...ontology.floorNames.find(wordsOf(name)).flatMap(({ values }) => values.map(({ id }) => id)),
  ];
  const things = found.things.filter((thing) => floorsOf(thing).some((id) => floors.includes(id ?? '')));
  return things.length > 0 ? { ...found, things } : found;
}

/** What a sensor knows better than a lock or a plug. */
const WITNESSED = ['open', 'closed', 'running', 'stopped', 'finished'];

function locateSubject(
  { query }: FullClause & { kind: 'query' },
  target: Target,
  picks: string[][],
  situation: Situation,
): Located | Ambiguous | Miss {
  const found = candidatesFor(target, queryNeed(query, target, situation), situation);
  if (found.kind === 'miss') {
    const lacksAttribute = query.attribute && (found.code === 'no_capability_match' || !hasHead(target));
    return lacksAttribute
      ? miss(
          'no_attribute_match',
          found.near.length
            ? found.near
            : matching({ ...target, areas: [], floors: [] }, situation, `attribute=${query.attribute}`),
        )
      : found;
  }
  if (query.ask === 'why')
    return decide(found, { ...target, plural: false }, { harmless: false, picks }, situation);
  const { ontology, sight } = situation;
  const { state = '', ask, quantifier } = query;
  const things =
    ask === 'count' || ask === 'which' || quantifier ? ontology.unfolded(found.things, sight) : found.things;
  if (WITNESSED.includes(state))
    return { ...found, things: [...new Set(things.map((thing) => ontology.witnessOf(state, thing, sight)))] };
  if (!query.attribute) return { ...found, things };
  if (!asksOfRooms(query, target) || found.recalled) return found;
  const rooms = onePerRoom(situation.ontology, found.things, query.attribute, situation.now);
  return rooms.length > 0 ? { ...found, things: rooms } : found;
}

function focusOn(task: Task, others: Thing[], { now, room, focus }: Situation): Focus {
  const { clause } = task;
  const things = thingsOf(task);
  const said = clause.targets.flatMap((target) => areasOf(target, room));
  const rooms = [...new Set(things.flatMap(({ areaId }) => areaId ?? []))];
  const ids = things.length > MAX_FOCUS ? [] : things.map(({ id }) => id);
  // "It" stands for the same kind of thing in the next follow-up too.
  const isPronoun = clause.targets.every((target) => !hasHead(target) && !hasPlace(target));
  const targets =
    isPronoun && clause.kind === 'command' ? (focus?.last?.targets ?? clause.targets) : clause.targets;
  return {
    at: now,
    ids,
    earlier: said.length > 0 && said.every((id) => focus?.areas.includes(id)) ? focus?.ids : undefined,
    together: clause.kind !== 'query',
    areas: said.length > 0 ? said : rooms.slice(0, MAX_FOCUS),
    others: others.slice(0, MAX_FOCUS).map(({ id }) => id),
    last: clause.kind === 'list' ? undefined : { ...clause, targets },
  };
}

/** Undefined unless this order goes on from the last one. */
function seriesAfter(
  task: Task,
  { last, ids, series = ids }: Focus,
  inOneMessage: boolean,
): string[] | undefined {
  const { clause } = task;
  if (clause.kind !== 'command' || clause.corrects || last?.kind !== 'command') return undefined;
  if (clause.command.verb !== last.command.verb) return undefined;
  const things = thingsOf(task);
  // After "open the curtains", "them" needs nothing earlier to make sense.
  const isPlural =
    things.length > 1 ||
    clause.targets.some(({ plural }) => plural) ||
    things.some(({ name }) => wordsOf(name).at(-1)?.plural);
  if (isPlural && !inOneMessage) return undefined;
  const all = [...new Set([...series, ...things.map(({ id }) => id)])];
  return all.length > MAX_FOCUS ? undefined : all;
}
