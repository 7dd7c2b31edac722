import { z } from 'zod';
import type { Home, Sight } from '../../../core/home.ts';
import { type Tool, ToolError } from '../../../core/tool-server.ts';
import type { WatchTrigger } from '../../../db/plan.ts';
import { conditionOf, onlyIfField, testFields, WRITER } from '../../../home/condition-args.ts';
import { type Condition, type StateTest, testsIn } from '../../../home/conditions.ts';
import { timeSettingOf } from '../../../home/sun.ts';
import { readTime } from '../../../language/time/find.ts';
import { periodOf } from '../../../language/time/periods.ts';
import { isEvent } from '../watches/progress.ts';
import { draftPlan, MAX_SECONDS, type PlanDependencies, taskFields } from './drafts.ts';
import { planTool } from './saving.ts';

const MAX_ENTITIES = 200;

const input = z.object({
  ...testFields,
  entity_id: z
    .union([z.string(), z.array(z.string()).min(1).max(MAX_ENTITIES)])
    .optional()
    .describe(`Several: any of them. An event entity needs no state. "${WRITER}": where the writer is`),
  when: onlyIfField.describe('Instead of entity_id: a condition like only_if'),
  held_seconds: z
    .number()
    .int()
    .min(0)
    .max(MAX_SECONDS)
    .default(0)
    .describe('Only once it has been so this long'),
  after_seconds: z.number().int().min(0).max(MAX_SECONDS).optional().describe('Wait this long afterwards'),
  repeat: z.boolean().default(false),
  only_if: onlyIfField,
  during: z.string().max(100).optional().describe('Listen only then: tonight, until Friday'),
  camera: z.string().optional().describe("Send this camera's picture too"),
  ...taskFields,
});
type Args = z.output<typeof input>;

export function watch(deps: PlanDependencies): Tool {
  const { home, rights, clock } = deps;
  const description =
    'Tell the person, or do calls, when an entity reaches a state or threshold, or an event comes.';
  return planTool(deps, { name: 'watch', group: 'plans', description, input }, async (args, context) => {
    const sight = rights.sight(context.person);
    const trigger: WatchTrigger = {
      kind: 'state',
      anyOf: watchedIn(args, home, sight),
      holdSeconds: args.held_seconds,
      afterSeconds: args.after_seconds || undefined,
      repeats: args.repeat,
      during: args.during ? periodIn(args.during, home, clock.now()) : undefined,
      camera: args.camera ? cameraOf(args.camera, home, sight) : undefined,
    };
    if (trigger.holdSeconds > 0 && trigger.anyOf.some(isEvent))
      throw new ToolError('bad_input', 'An event does not last. Leave out held_seconds.');
    if (trigger.holdSeconds > 0 && trigger.afterSeconds)
      throw new ToolError('bad_input', 'Give held_seconds or after_seconds, not both.');
    return draftPlan(deps, trigger, args, context);
  });
}

function watchedIn(
  { entity_id, when, state, above, below, attribute }: Args,
  home: Home,
  sight: Sight,
): Condition[] {
  if (!entity_id === !when || (when && (state ?? above ?? below ?? attribute) !== undefined))
    throw new ToolError('bad_input', 'Give either entity_id with its state or threshold, or when.');
  const test = (id: string): Condition =>
    eventTest(id, state, home, sight) ??
    conditionOf({ entity_id: id, state, above, below, attribute }, home, sight);
  const parts = entity_id
    ? [...new Set([entity_id].flat())].map(test)
    : alternativesOf(conditionOf(when, home, sight));
  if (parts.some((part) => testsIn(part).length === 0))
    throw new ToolError('bad_input', 'A watch needs an entity. For a time or the sun, use schedule.');
  return parts;
}

function alternativesOf(condition: Condition): Condition[] {
  return 'any' in condition ? condition.any.flatMap(alternativesOf) : [condition];
}

/** An event entity's state is the time of its last event, so `state` can only name a type of event. */
function eventTest(id: string, state: string | undefined, home: Home, sight: Sight): StateTest | undefined {
  const entity = home.entities.get(id.trim().toLowerCase());
  if (entity?.domain !== 'event' || !sight(entity)) return undefined;
  const types = [entity.attributes.event_types].flat().map(String);
  const isAny = !state || (!types.includes(state) && ['on', 'pressed', 'ring', 'triggered'].includes(state));
  if (!isAny && !types.includes(state))
    throw new ToolError(
      'bad_input',
      `The events of ${entity.id} are ${types.join(', ')}. Give one as state, or none.`,
    );
  return {
    entityId: entity.id,
    name: entity.name,
    deviceClass: entity.deviceClass,
    is: isAny ? undefined : [state],
  };
}

function periodIn(words: string, home: Home, now: number): WatchTrigger['during'] {
  const time = readTime(words);
  const period = time && periodOf(time, timeSettingOf(home, now), 'future');
  if (!period?.end || period.end <= now)
    throw new ToolError(
      'bad_input',
      'during must be a period that is yet to end, such as tonight or until Friday.',
    );
  // Whoever says "tonight" in the evening means from now on.
  return { start: time?.daysAhead === 0 ? now : period.start, end: period.end };
}

function cameraOf(id: string, home: Home, sight: Sight): WatchTrigger['camera'] {
  const entity = home.entities.get(id.trim().toLowerCase());
  if (entity?.domain !== 'camera' || !sight(entity))
    throw new ToolError('bad_input', `There is no camera ${id}. Find its id with search_entities.`);
  return { id: entity.id, name: entity.name };
}
