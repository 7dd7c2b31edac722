import type { ConditionArgs } from '../../home/condition-args.ts';
import type { Thing } from '../../home/ontology/ontology.ts';
import { ROOM_ATTRIBUTES, readsRoom } from '../../home/ontology/rooms.ts';
import type { Conditional } from '../../language/conditionals.ts';
import type { Action } from '../feature.ts';
import { conditionIn } from './condition-words.ts';
import { emptyFocus } from './focus.ts';
import { givesReason } from './indirect.ts';
import { type CommandPlan, planCommand } from './plan.ts';
import { scan } from './readings.ts';
import type { Ambiguous, Situation } from './situation.ts';
import type { ReadCondition } from './statements.ts';

const ROOM_SENSORS = ['motion', 'occupancy', 'presence', 'illuminance', 'pm25', 'carbon_dioxide', 'window'];

export interface ConditionalOrder {
  kind: 'sure';
  condition: ConditionArgs;
  actions: Action[];
  /** For when the condition is false. */
  otherwise: Action[];
}

/** Reads "if the garage is open, close it". Undefined unless both halves are wholly understood. */
export function conditionalOrderIn(
  cuts: Conditional[],
  situation: Situation,
): ConditionalOrder | Ambiguous | undefined {
  for (const cut of cuts) {
    const found = read(cut, situation);
    if (found) return found;
  }
  return undefined;
}

function read(cut: Conditional, situation: Situation): ConditionalOrder | Ambiguous | undefined {
  if (givesReason(scan(cut.order, situation.ontology).readings)) return undefined;
  // An order that names its devices tells the condition what "it" is, and which room is meant.
  const named = planCommand(cut.order, { ...situation, focus: undefined });
  if (named.kind === 'ambiguous' && namesNothing(cut.order, situation))
    return readConditionFirst(cut, situation);
  if (named.kind === 'miss') return readConditionFirst(cut, situation);
  // The order took the first pick if it needed one.
  const tookPick =
    situation.picks?.length && planCommand(cut.order, { ...situation, picks: [] }).kind === 'ambiguous';
  const things = named.kind === 'sure' ? named.things : named.candidates;
  const near = { ...about(things, situation), picks: situation.picks?.slice(tookPick ? 1 : 0) };
  const condition =
    conditionIn(cut.condition, near) ?? conditionIn(cut.condition, { ...near, room: situation.room });
  if (!condition) return undefined;
  const there = condition.kind === 'sure' && inRoomOf(condition.things, situation);
  const local = there && planCommand(cut.order, there);
  if (local && local.kind === 'sure') return whole(cut, condition, local, there);
  if (named.kind === 'ambiguous') return named;
  return condition.kind === 'sure' ? whole(cut, condition, named, near) : condition;
}

function readConditionFirst(
  cut: Conditional,
  situation: Situation,
): ConditionalOrder | Ambiguous | undefined {
  const condition = conditionIn(cut.condition, situation);
  if (!condition) return undefined;
  const things = condition.kind === 'sure' ? condition.things : condition.candidates;
  const attempts = things.length > 0 ? [things, guardedBy(things, situation)] : [things];
  for (const subjects of attempts) {
    const near = things.length > 0 ? { ...about(subjects, situation), picks: [] } : situation;
    const order = planCommand(cut.order, near);
    if (order.kind !== 'miss' && condition.kind === 'ambiguous') return condition;
    if (order.kind === 'sure' && condition.kind === 'sure') return whole(cut, condition, order, near);
  }
  return undefined;
}

/** An order that reads differently once something has been spoken of, as "close it" does. */
function namesNothing(order: string, situation: Situation): boolean {
  const bare = planCommand(order, { ...situation, focus: undefined, picks: [] });
  const [first] = bare.kind === 'ambiguous' ? bare.candidates : [];
  return (
    !!first &&
    planCommand(order, { ...about([first], situation), room: situation.room, picks: [] }).kind === 'sure'
  );
}

function whole(
  cut: Conditional,
  { condition, things }: ReadCondition,
  order: CommandPlan & { kind: 'sure' },
  situation: Situation,
): ConditionalOrder | undefined {
  // In "lock the door and turn off the lamp if it is on", the door does not hang on the lamp.
  const tested = order.things.filter((thing) => things.includes(thing));
  if (cut.trails && tested.length > 0 && tested.length < order.things.length) return undefined;
  const other = cut.otherwise
    ? planCommand(cut.otherwise, { ...about(order.things, situation), picks: [] })
    : undefined;
  if (other && other.kind !== 'sure') return undefined;
  const otherwise = other?.actions ?? [];
  if ([...order.actions, ...otherwise].some(({ name }) => name !== 'call_service')) return undefined;
  return {
    kind: 'sure',
    condition: cut.negated ? { not: condition } : condition,
    actions: order.actions,
    otherwise,
  };
}

/** In "if the study is below 17, turn on the heater", the heater is the study's and not the speaker's. */
export function inRoomOf(things: Thing[], situation: Situation): Situation | undefined {
  const tellsOfRoom = (thing: Thing): boolean =>
    (readsRoom(thing) && thing.attributes.some((attribute) => ROOM_ATTRIBUTES.includes(attribute))) ||
    ROOM_SENSORS.includes(thing.deviceClass ?? '');
  const [room, another] = new Set(things.map(({ areaId }) => areaId));
  return room && another === undefined && things.every(tellsOfRoom)
    ? { ...situation, room, focus: undefined, picks: [] }
    : undefined;
}

/** As if these had just been spoken of. */
export function about(things: Thing[], situation: Situation): Situation {
  const areas = [...new Set(things.flatMap(({ areaId }) => areaId ?? []))];
  const focus = { ...emptyFocus(situation.now), ids: things.map(({ id }) => id), areas, together: true };
  return { ...situation, focus, room: areas.length === 1 ? (areas[0] ?? null) : situation.room };
}

/** In "if the back door is closed, lock it", the contact sensor answers and the lock of the same name acts. */
function guardedBy(sensors: Thing[], { ontology }: Situation): Thing[] {
  const isNamesake = (thing: Thing): boolean =>
    sensors.some(
      (sensor) => sensor !== thing && sensor.name.toLowerCase().startsWith(thing.name.toLowerCase()),
    );
  return [...ontology.things.values()].filter(isNamesake);
}
