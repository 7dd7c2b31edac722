import { z } from 'zod';
import { weekdays } from '../core/clock.ts';
import type { Entity, Home, Sight } from '../core/home.ts';
import { ToolError } from '../core/tool-server.ts';
import { type Condition, mayTest, measureOf, readingOf, type StateTest } from './conditions.ts';
import { statesMeant } from './kinds/states.ts';
import { builtInAttributes } from './ontology/attributes.ts';

const MAX_PARTS = 200;
const MAX_DEPTH = 5;
/** In place of an entity's id. A search shows most people no `person`, not even their own. */
export const WRITER = 'me';

export const testFields = {
  entity_id: z.string(),
  state: z.string().optional().describe('e.g. on, off, open, unlocked, finished, home'),
  above: z.number().optional(),
  below: z.number().optional(),
  attribute: z.string().optional().describe('e.g. humidity, brightness'),
};
export type TestArgs = z.infer<z.ZodObject<typeof testFields>>;

/** A condition as tools take it. */
export type ConditionArgs =
  | TestArgs
  | { after?: string; before?: string; days?: string[] }
  | { sun: 'up' | 'down' }
  | { all: ConditionArgs[] }
  | { any: ConditionArgs[] }
  | { not: ConditionArgs };

const SHAPES =
  '{entity_id,state|above|below}, {after,before:"HH:mm"}, {sun:"up|down"}, {not:…} or {all|any:[…]}';

/** For a tool's schema. Some model servers refuse a recursive one, so `conditionOf` checks the shape. */
export const onlyIfField = z
  .record(z.string(), z.unknown())
  .optional()
  .describe(`For "if"/"unless". Code checks it: ${SHAPES}`);

const clockTime = z
  .string()
  .regex(/^([01]?\d|2[0-3]):[0-5]\d$/)
  .transform((time) => time.padStart(5, '0'));
const parts = z.array(z.unknown()).min(1).max(MAX_PARTS);
const shape = z.union([
  z.strictObject(testFields),
  z.strictObject({ sun: z.enum(['up', 'down']) }),
  z.strictObject({ all: parts }),
  z.strictObject({ any: parts }),
  z.strictObject({ not: z.record(z.string(), z.unknown()) }),
  z
    .strictObject({ after: clockTime, before: clockTime, days: z.array(z.enum(weekdays)).min(1) })
    .partial()
    .refine((window) => Object.keys(window).length > 0),
]);

/** Throws a `ToolError` that says what is wrong with it. What `sight` hides does not exist. */
export function conditionOf(args: unknown, home: Home, sight: Sight, depth = 0): Condition {
  const given = depth < MAX_DEPTH ? shape.safeParse(args).data : undefined;
  if (!given) throw new ToolError('bad_input', `A condition is one of ${SHAPES}.`);
  const inner = (part: unknown): Condition => conditionOf(part, home, sight, depth + 1);
  if ('all' in given) return { all: given.all.map(inner) };
  if ('any' in given) return anyOf(given.any.map(inner));
  if ('not' in given) return { not: inner(given.not) };
  if ('sun' in given) return given;
  if ('entity_id' in given) {
    // Someone at work is in a zone, and away all the same.
    const isAway = ['away', 'not_home'].includes(given.state ?? '');
    if (isAway) return { not: inner({ ...given, state: 'home' }) };
    return testOf(given, home, sight);
  }
  return { time: { ...given, days: given.days?.map((day) => weekdays.indexOf(day) + 1) } };
}

/** Rain that turns to a downpour is one spell of weather, not two events. */
function anyOf(parts: Condition[]): Condition {
  const tests = parts.filter((part) => 'entityId' in part);
  const [first] = tests;
  const isOneSky =
    first?.entityId.startsWith('weather.') &&
    tests.length === parts.length &&
    tests.every(({ entityId, is }) => is && entityId === first.entityId);
  return first && isOneSky ? { ...first, is: tests.flatMap(({ is = [] }) => is) } : { any: parts };
}

export function testOf(args: TestArgs, home: Home, sight: Sight): StateTest {
  const id = args.entity_id.trim().toLowerCase();
  const entity = id === WRITER ? sight.self?.() : home.entities.get(id);
  // Small models also name the comparison where a state would go.
  const state = ['above', 'below'].includes(args.state ?? '') ? undefined : args.state;
  if (!entity || !mayTest({ is: state === undefined ? undefined : [state] }, entity, sight))
    throw new ToolError(
      'bad_input',
      `There is no entity ${args.entity_id}. Find its id with search_entities.`,
    );
  const { above, below, attribute } = args;
  if ((state === undefined) === ((above ?? below) === undefined) || (state && attribute))
    throw new ToolError('bad_input', 'Give either state, or above and/or below.');
  const named = { entityId: entity.id, name: entity.name, deviceClass: entity.deviceClass };
  if (state !== undefined) return { ...named, is: statesOf(state.trim().toLowerCase(), entity) };
  const measured = measureOf(entity, attribute, home.temperatureUnit);
  const unit = measured?.unit || entity.attributes.unit_of_measurement;
  // An offline sensor, or a lamp that is off, has no number just now.
  if (!measured && !unit && !builtInAttributes[attribute ?? '']?.from?.[entity.domain]) {
    const message = `${entity.id} has no such number to compare; its state is "${entity.state}". Use state.`;
    throw new ToolError('bad_input', message);
  }
  return { ...named, above, below, attribute, unit: unit ? String(unit) : undefined };
}

/** A state that the entity can never have would be a promise that is never kept. */
function statesOf(word: string, entity: Entity): string[] {
  const meant = statesMeant(word, entity);
  if (meant || word === 'unavailable') return meant ?? [word];
  if (entity.domain === 'sensor' && readingOf(entity) !== undefined)
    throw new ToolError('bad_input', 'This sensor gives a number. Use above or below.');
  if (entity.domain === 'binary_sensor')
    throw new ToolError('bad_input', 'The state of a binary_sensor is on or off.');
  return [word];
}
