import { callOf } from '../../home/actions/calls.ts';
import type { Call } from '../../home/kinds/kind.ts';
import type { Thing } from '../../home/ontology/ontology.ts';
import type { Action } from '../feature.ts';
import { impliedClass, wayOf } from './calls.ts';
import type { ListVerb } from './clauses.ts';
import type { Command } from './command.ts';
import { areasOf } from './matching.ts';
import { commandFor, isSweeping } from './needs.ts';
import type { Situation } from './situation.ts';
import type { Target } from './targets.ts';
import { type Task, thingsOf } from './tasks.ts';

function callService(domain: string, { service, data = {} }: Partial<Call>, ids: string[]): Action {
  return {
    name: 'call_service',
    args: {
      domain,
      service,
      entity_id: ids.length === 1 ? ids[0] : ids,
      ...(Object.keys(data).length > 0 && { data }),
    },
  };
}

const LIST_CALLS: Record<ListVerb, (item: string) => Call> = {
  add: (item) => ({ service: 'add_item', data: { item } }),
  complete: (item) => ({ service: 'update_item', data: { item, status: 'completed' } }),
  remove: (item) => ({ service: 'remove_item', data: { item } }),
};

export function listAction(verb: ListVerb, item: string, ids: string[]): Action {
  return callService('todo', LIST_CALLS[verb](item), ids);
}

/** The calls that carry out the tasks' orders. Undefined if any part cannot be planned. */
export function actionsFor(tasks: Task[], situation: Situation): Action[] | undefined {
  const actions: Action[] = [];
  const touched = new Set<string>();
  for (const task of tasks) {
    if (task.clause.kind === 'query') continue;
    const ids = thingsOf(task).map(({ id }) => id);
    const follows = ids.some((id) => touched.has(id));
    const planned = actionsOf(follows ? dimmedFromDark(task, situation) : task, situation);
    if (!planned) return undefined;
    actions.push(...planned.map((action) => (follows ? { ...action, dependent: true } : action)));
    for (const id of ids) touched.add(id);
  }
  return actions;
}

/** "Brighter", said of several, leaves alone those that are off while any is on. Only for what is done now. */
export function steppingWhatIsOn(tasks: Task[], { ontology: { home } }: Situation): Task[] {
  return tasks.map((task, at) => {
    if (task.clause.kind !== 'command' || task.clause.command.direction !== 1 || task.clause.command.verb)
      return task;
    const ordered = tasks
      .slice(0, at)
      .flatMap((each) => (each.clause.kind === 'command' ? thingsOf(each) : []));
    const groups = task.groups.map(({ target, things }) => {
      const on = things.filter(({ id }) => home.entities.get(id)?.state === 'on');
      const isUntouched = !things.some((thing) => ordered.includes(thing));
      return { target, things: on.length > 0 && isUntouched ? on : things };
    });
    return { ...task, groups };
  });
}

/** In "turn on the lamp and dim it" there is no brightness yet to step down from, so it comes on low. */
function dimmedFromDark(task: Task, { ontology: { home } }: Situation): Task {
  const { clause } = task;
  if (clause.kind !== 'command' || clause.command.direction !== -1) return task;
  const isDark = thingsOf(task).some(
    ({ id, domain }) => domain === 'light' && home.entities.get(id)?.state === 'off',
  );
  if (!isDark) return task;
  const { by, ...command } = clause.command;
  const to = by && by < 100 ? 100 - by : 'low';
  return { ...task, clause: { ...clause, command: { ...command, direction: undefined, little: false, to } } };
}

function actionsOf(task: Task, situation: Situation): Action[] | undefined {
  const { clause, groups } = task;
  const ids = thingsOf(task).map(({ id }) => id);
  if (clause.kind === 'query') return [];
  if (clause.kind === 'list') {
    return clause.items.map((item, at) => ({
      ...listAction(clause.verb, item, ids),
      dependent: at > 0,
    }));
  }
  const { command } = clause;
  if (command.verb === 'clean') return clause.except.length > 0 ? undefined : cleaning(task, situation);
  if (!impliedClass(command) && groups.some(({ target }) => isSweeping(target))) {
    // One call, so that the policy sees it as a sweep and spares protected devices.
    const service = command.verb === 'on' || command.verb === 'open' ? 'turn_on' : 'turn_off';
    return [{ ...callService('homeassistant', { service }, ids), confirm: true }];
  }
  // With no mode said it is "away", which sounds if anyone is in, so the writer confirms it.
  if (command.verb === 'arm' && !command.choice)
    return batched(command, groups, situation).map((call) => ({ ...call, confirm: true }));
  const undo = clause.corrects ? (situation.focus?.undo ?? []) : [];
  const undone = undo
    .filter(({ entityId }) => !ids.includes(entityId))
    .map((step): Action => ({ name: 'call_service', args: callOf(step) }));
  return [...undone, ...batched(command, groups, situation)];
}

/** One call for all the things that take the same one. */
function batched(command: Command, groups: Task['groups'], { ontology: { home } }: Situation): Action[] {
  const batches = new Map<string, { domain: string; call: Call; turn: number; ids: Set<string> }>();
  const callsOf = (thing: Thing, target: Target): Call[] => {
    const entity = home.entities.get(thing.id);
    return (entity && wayOf(commandFor(command, target, thing), entity, home)?.calls) ?? [];
  };
  for (const { target, things } of groups) {
    for (const thing of things) {
      callsOf(thing, target).forEach((call, turn) => {
        const key = JSON.stringify([thing.domain, call, turn]);
        const batch = batches.get(key) ?? { domain: thing.domain, call, turn, ids: new Set() };
        batches.set(key, batch);
        batch.ids.add(thing.id);
      });
    }
  }
  return [...batches.values()]
    .sort((a, b) => a.turn - b.turn)
    .map(({ domain, call, turn, ids }) => ({
      ...callService(domain, call, [...ids]),
      ...(turn > 0 && { dependent: true }),
    }));
}

function cleaning(task: Task, { ontology: { home }, room }: Situation): Action[] | undefined {
  const ids = thingsOf(task).map(({ id }) => id);
  const { targets } = task.clause;
  const onFloors = [...home.areas.values()].filter(({ floorId }) =>
    // Beside a room, a floor only says which room or which vacuum.
    targets.some(({ floors, areas }) => areas.length === 0 && floors.includes(floorId ?? '')),
  );
  const areas = [...targets.flatMap((target) => areasOf(target, room)), ...onFloors.map(({ id }) => id)];
  if (areas.length === 0) {
    const wantsPart = targets.some(({ scope, floors }) => scope === 'room' || floors.length > 0);
    return wantsPart ? undefined : [callService('vacuum', { service: 'start' }, ids)];
  }
  const isVague = targets.some(
    (target) =>
      areasOf(target, room).length > target.areas.length && target.areas.some(({ plural }) => !plural),
  );
  if (isVague) return undefined;
  return [callService('vacuum', { service: 'clean_area', data: { cleaning_area_id: areas } }, ids)];
}
