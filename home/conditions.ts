import type { Entity } from '../core/home.ts';

/** A test of one entity. Exactly one of `is`, `above` and `below` is set. */
export interface StateTest {
  entityId: string;
  /** As it was called when the plan was made, with the unit of its readings. */
  name: string;
  unit?: string;
  deviceClass?: string | null;
  is?: string[];
  above?: number;
  below?: number;
}

/** A thermostat's state is its mode, so a threshold on it means the temperature that it measures. */
export function readingOf({ state, attributes }: Entity): number | undefined {
  const readings = [state, attributes.current_temperature, attributes.current_humidity];
  return readings.map((value) => Number.parseFloat(String(value))).find(Number.isFinite);
}

/** Undefined while the entity is missing or has no value, which is neither a yes nor a no. */
export function passes(test: StateTest, entity: Entity | undefined): boolean | undefined {
  if (!entity) return undefined;
  const state = entity.state.toLowerCase();
  if (test.is?.some((each) => each.toLowerCase() === state)) return true;
  if (state === 'unavailable' || state === 'unknown') return undefined;
  if (test.is) return false;
  const reading = readingOf(entity);
  if (reading === undefined) return undefined;
  return test.above === undefined ? reading < (test.below ?? 0) : reading > test.above;
}

/** As `passes`, but a reading must come clear of the threshold to fail, so that hovering there is one event. */
export function passesSteadily(test: StateTest, entity: Entity | undefined): boolean | undefined {
  const result = passes(test, entity);
  const threshold = test.above ?? test.below;
  if (result !== false || threshold === undefined || !entity) return result;
  return Math.abs((readingOf(entity) ?? threshold) - threshold) > Math.abs(threshold) * 0.02
    ? false
    : undefined;
}
