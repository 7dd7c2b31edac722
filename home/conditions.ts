import { DateTime } from 'luxon';
import type { Entity, Home, Sight } from '../core/home.ts';
import { isOffline } from './kinds/states.ts';
import { builtInAttributes, type Measure, measure } from './ontology/attributes.ts';

/** A test of one entity: of its state with `is`, or of a number with `above`, `below` or both. */
export interface StateTest {
  entityId: string;
  /** As it was called when the test was made, with the unit of its readings. */
  name: string;
  unit?: string;
  deviceClass?: string | null;
  is?: string[];
  above?: number;
  below?: number;
  /** What is measured, such as `brightness`, when it is not the entity's main reading. */
  attribute?: string;
}

/** `HH:mm` in the home's zone, and ISO weekdays. A window may run past midnight. */
export interface TimeWindow {
  after?: string;
  before?: string;
  days?: number[];
}

/** Plain JSON, which plans store. */
export type Condition =
  | StateTest
  | { time: TimeWindow }
  | { sun: 'up' | 'down' }
  | { all: Condition[] }
  | { any: Condition[] }
  | { not: Condition };

/** Undefined when it cannot be told, which is neither a yes nor a no. */
export type Truth = boolean | undefined;

export interface Moment {
  home: Pick<Home, 'entities' | 'timeZone' | 'connected'>;
  now: number;
  /** What fails this cannot be told. */
  sight?: Sight;
}

const SUN = 'sun.sun';

/** The only place that decides whether a condition holds. */
export function evaluate(condition: Condition, moment: Moment): Truth {
  if ('all' in condition) return combined(condition.all, false, moment);
  if ('any' in condition) return combined(condition.any, true, moment);
  if ('not' in condition) {
    const truth = evaluate(condition.not, moment);
    return truth === undefined ? undefined : !truth;
  }
  const { home, now, sight } = moment;
  if ('time' in condition) return isWithin(condition.time, now, home.timeZone);
  if (!home.connected) return undefined;
  if ('sun' in condition) {
    const state = home.entities.get(SUN)?.state;
    return state?.endsWith('_horizon') ? (state === 'above_horizon') === (condition.sun === 'up') : undefined;
  }
  const entity = home.entities.get(condition.entityId);
  return entity && sight && !mayTest(condition, entity, sight) ? undefined : passes(condition, entity);
}

/** Of their own `person`, only the state: a threshold could find out its coordinates. */
export function mayTest({ is }: Pick<StateTest, 'is'>, entity: Entity, sight: Sight): boolean {
  return sight(entity) || (is !== undefined && sight.self?.()?.id === entity.id);
}

/** One part with the `decisive` answer settles it, whatever is unknown beside it. */
function combined(parts: Condition[], decisive: boolean, moment: Moment): Truth {
  const truths = parts.map((part) => evaluate(part, moment));
  if (truths.includes(decisive)) return decisive;
  return truths.includes(undefined) ? undefined : !decisive;
}

export function isWithin({ after, before, days }: TimeWindow, now: number, zone: string): boolean {
  const local = DateTime.fromMillis(now, { zone });
  // Every ruling comes through here, and `toFormat` is slow.
  const time = [local.hour, local.minute].map((part) => String(part).padStart(2, '0')).join(':');
  const [begun, unended] = [!after || time >= after, !before || time < before];
  const wraps = after !== undefined && before !== undefined && before <= after;
  // The small hours of Saturday are still Friday's night.
  const { weekday } = wraps && !begun ? local.minus({ days: 1 }) : local;
  return (wraps ? begun || unended : begun && unended) && (days?.includes(weekday) ?? true);
}

/** The tests of entities in a condition, at any depth. */
export function testsIn(condition: Condition): StateTest[] {
  if ('entityId' in condition) return [condition];
  if ('not' in condition) return testsIn(condition.not);
  return ('all' in condition ? condition.all : 'any' in condition ? condition.any : []).flatMap(testsIn);
}

/** A thermostat's state is its mode, so a threshold on it means the temperature that it measures. */
export function measureOf(entity: Entity, attribute?: string, temperatureUnit = ''): Measure | undefined {
  const read = (id?: string): Measure | undefined => {
    const known = id === undefined || Object.hasOwn(builtInAttributes, id);
    const definition = known ? builtInAttributes[id ?? ''] : { quantity: id, from: { [entity.domain]: id } };
    return measure(entity, { temperatureUnit }, definition);
  };
  return attribute ? read(attribute) : (read() ?? read('temperature') ?? read('humidity'));
}

export function readingOf(entity: Entity, attribute?: string): number | undefined {
  return measureOf(entity, attribute)?.value;
}

export function passes(test: StateTest, entity: Entity | undefined): Truth {
  if (!entity) return undefined;
  const state = entity.state.toLowerCase();
  if (test.is?.some((each) => each.toLowerCase() === state)) return true;
  if (isOffline(state)) return undefined;
  if (test.is) return false;
  const reading = readingOf(entity, test.attribute);
  if (reading === undefined) return undefined;
  const { above = -Infinity, below = Infinity } = test;
  return reading > above && reading < below;
}

/** As `passes`, but a reading must come clear of the threshold to fail, so that hovering there is one event. */
export function passesSteadily(test: StateTest, entity: Entity | undefined): Truth {
  const result = passes(test, entity);
  const reading = entity && !test.is ? readingOf(entity, test.attribute) : undefined;
  if (result !== false || reading === undefined) return result;
  const hovers = [test.above, test.below].some(
    (limit) => limit !== undefined && Math.abs(reading - limit) <= Math.abs(limit) * 0.02,
  );
  return hovers ? undefined : false;
}
