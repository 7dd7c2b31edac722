import type { ConditionArgs, TestArgs } from '../../home/condition-args.ts';
import { LOW_BATTERY } from '../../home/kinds/sensor.ts';
import type { Thing } from '../../home/ontology/ontology.ts';
import { lacksSensor, ROOM_ATTRIBUTES, readsRoom } from '../../home/ontology/rooms.ts';
import { givesReason } from './indirect.ts';
import { complete, locate, parse } from './plan.ts';
import type { Query } from './query.ts';
import type { Ambiguous, Situation } from './situation.ts';
import type { Task } from './tasks.ts';

export interface ReadCondition {
  kind: 'sure';
  condition: ConditionArgs;
  /** What it is about, which "it" may mean afterwards. */
  things: Thing[];
}

/** "The doors are locked" is said of them all, and "the lights are on" when any is. */
const OF_ALL = [
  'off',
  'closed',
  'locked',
  'inactive',
  'away',
  'clear',
  'vacant',
  'stopped',
  'finished',
  'dry',
];

/** Reads a yes-or-no question as the condition under which its answer is yes. It uses up the situation's picks. */
export function statementIn(
  question: string,
  situation: Situation,
  way?: 'any',
): ReadCondition | Ambiguous | undefined {
  const { scanned, readings } = parse(question, situation);
  if (givesReason(scanned.readings)) return undefined;
  const asking = readings.filter(([clause, another]) => clause?.kind === 'query' && !another);
  const located = locate(complete(asking, situation), scanned, situation);
  const task = located.kind === 'tasks' ? located.tasks[0] : undefined;
  if (task?.clause.kind !== 'query' || !['whether', 'which'].includes(task.clause.query.ask))
    return undefined;
  const { query } = task.clause;
  // A watch on a thermostat with no hygrometer would never fire.
  const groupsRead = task.groups.map((group) => ({
    ...group,
    things: group.things.filter((thing) => !lacksReading(thing, query, situation)),
  }));
  if (groupsRead.some(({ things }) => things.length === 0))
    return situation.room ? statementIn(question, { ...situation, room: null }, way) : undefined;
  const groups: ReadCondition[] = [];
  for (const group of groupsRead) {
    const read = groupCondition(group, query, situation);
    if (read?.kind !== 'sure') return read;
    groups.push(read);
  }
  const condition = joined(
    groups.map((group) => group.condition),
    way ?? 'all',
  );
  return { kind: 'sure', condition, things: groups.flatMap(({ things }) => things) };
}

function lacksReading({ id }: Thing, { compare, attribute = '' }: Query, { ontology }: Situation): boolean {
  const entity = ontology.home.entities.get(id);
  return (
    !!entity && !!compare && ROOM_ATTRIBUTES.includes(attribute) && lacksSensor(ontology, entity, attribute)
  );
}

function groupCondition(
  { target, things: all }: Task['groups'][number],
  query: Query,
  situation: Situation,
): ReadCondition | Ambiguous | undefined {
  // In "the study is above 25", a room stands for its temperature.
  const warmth =
    query.compare && !query.attribute && !target.ids
      ? all.filter((thing) => readsRoom(thing) && thing.attributes.includes('temperature'))
      : [];
  const found = warmth.length > 0 ? warmth : all;
  const isMany = target.plural || target.all || query.quantifier !== undefined;
  const detects =
    !query.compare &&
    (query.attribute !== undefined || query.state === 'occupied' || query.state === 'vacant');
  const picked = found.length > 1 && !isMany && !detects ? (situation.picks?.shift() ?? []) : undefined;
  const things = picked ? found.filter(({ id }) => picked.includes(id)) : found;
  if (things.length === 0) return { kind: 'ambiguous', candidates: found };
  if (query.quantifier && missesSomeone(things, situation)) return undefined;
  const tests = things.map((thing) => testOf(thing, query));
  if (!tests.every((test) => test !== undefined)) return undefined;
  const way = query.quantifier ?? (OF_ALL.includes(query.state ?? '') !== !!query.negated ? 'all' : 'any');
  return {
    kind: 'sure',
    condition: joined(
      tests.map((test) => (query.negated ? { not: test } : test)),
      way,
    ),
    things,
  };
}

/** "Nobody is home" cannot be told from the people that the speaker happens to see. */
function missesSomeone(things: Thing[], { ontology }: Situation): boolean {
  const ids = new Set(things.filter(({ domain }) => domain === 'person').map(({ id }) => id));
  return (
    ids.size > 0 &&
    [...ontology.home.entities.values()].some(({ domain, id }) => domain === 'person' && !ids.has(id))
  );
}

function testOf(
  { id, domain, deviceClass }: Thing,
  { state, compare, attribute }: Query,
): TestArgs | undefined {
  if (compare) {
    const measured = domain === 'sensor' ? undefined : attribute;
    return { entity_id: id, [compare.below ? 'below' : 'above']: compare.value, attribute: measured };
  }
  if (domain === 'sensor' && deviceClass === 'battery' && state === 'low')
    return { entity_id: id, below: LOW_BATTERY };
  // "There is smoke" says that it is detected.
  const word = state ?? (domain === 'binary_sensor' ? 'on' : undefined);
  return word ? { entity_id: id, state: word } : undefined;
}

function joined(parts: ConditionArgs[], way: 'all' | 'any'): ConditionArgs {
  const [only, another] = parts;
  if (only && !another) return only;
  return way === 'all' ? { all: parts } : { any: parts };
}
