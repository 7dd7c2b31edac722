import { z } from 'zod';
import type { Clock } from '../../../core/clock.ts';
import type { LiveHome } from '../../../core/home.ts';
import { derivedId } from '../../../core/ids.ts';
import type { Rights } from '../../../core/rights.ts';
import { type ToolContext, ToolError } from '../../../core/tool-server.ts';
import { t } from '../../../core/translate.ts';
import type { Plan, PlannedCall, Trigger } from '../../../db/plan.ts';
import type { Plans } from '../../../db/plans.ts';
import type { StateTest } from '../../../home/conditions.ts';
import { readingOf } from '../../../home/conditions.ts';
import { statesMeant } from '../../../home/kinds/states.ts';
import { privateClass } from '../../../home/policy/classes.ts';

export interface PlanDependencies {
  plans: Plans;
  home: LiveHome;
  rights: Rights;
  clock: Clock;
}

const MAX_CALLS = 20;
export const MAX_SECONDS = 5 * 366 * 24 * 3600;

export const testFields = {
  entity_id: z.string(),
  state: z.string().optional().describe('e.g. on, off, open, unlocked, finished, home'),
  above: z.number().optional(),
  below: z.number().optional(),
};

export const deedFields = {
  calls: z
    .array(
      z.looseObject({
        domain: z.string(),
        service: z.string(),
        entity_id: z.unknown(),
        data: z.record(z.string(), z.unknown()).optional(),
      }),
    )
    .max(MAX_CALLS)
    .default([])
    .describe('Each as for call_service'),
  for_seconds: z.number().int().min(1).max(MAX_SECONDS).optional().describe('Undo the calls after this long'),
  message: z.string().max(1000).optional().describe('To send to the person'),
};

export type TestArgs = z.infer<z.ZodObject<typeof testFields>>;

interface Deeds {
  calls: PlannedCall[];
  for_seconds?: number;
  message?: string;
  only_if?: TestArgs;
}

export interface Draft {
  plan: Plan;
  /** Some call will need an approval when the time comes. */
  asks: boolean;
}

/** Checks everything now, so that a plan which could never work is refused rather than promised. */
export async function draftPlan(
  deps: PlanDependencies,
  trigger: Trigger,
  deeds: Deeds,
  context: ToolContext,
): Promise<Draft> {
  const { person, language, conversation, signal } = context;
  const rulings = await Promise.all(
    deeds.calls.map((args) => deps.rights.ruleOnService({ person, language, args, signal })),
  );
  const failure = rulings.find(({ verdict }) => verdict === 'refuse')?.failure;
  if (failure) throw new ToolError(failure.kind, failure.message, failure.reply);

  const condition = deeds.only_if && testOf(deps, deeds.only_if, context);
  const tested = [condition, trigger.kind === 'state' ? trigger.test : undefined].flatMap(
    (test) => deps.home.entities.get(test?.entityId ?? '') ?? [],
  );
  const plan: Plan = {
    id: derivedId(context.turnId, context.callId),
    conversation,
    language,
    zone: deps.home.timeZone,
    trigger,
    condition,
    calls: deeds.calls,
    summaries: rulings.map(({ summary }) =>
      summary.replace(/^- /gm, '').replace(/\n+/g, t(language, 'plans:and')),
    ),
    forSeconds: deeds.calls.length > 0 ? deeds.for_seconds : undefined,
    message: deeds.message,
    private: tested.some((entity) => privateClass(entity) !== undefined) || undefined,
  };
  return { plan, asks: rulings.some(({ verdict }) => verdict === 'ask') };
}

export function testOf(
  { home, rights }: PlanDependencies,
  args: TestArgs,
  { person }: ToolContext,
): StateTest {
  const entity = home.entities.get(args.entity_id.trim().toLowerCase());
  if (!entity || !rights.sight(person)(entity)) {
    throw new ToolError(
      'bad_input',
      `There is no entity ${args.entity_id}. Find its id with search_entities.`,
    );
  }
  const { state, above, below } = args;
  if ([state, above, below].filter((given) => given !== undefined).length !== 1) {
    throw new ToolError('bad_input', 'Give exactly one of state, above and below.');
  }
  const named = { entityId: entity.id, name: entity.name, deviceClass: entity.deviceClass };
  if (state !== undefined) {
    const word = state.trim().toLowerCase();
    return {
      ...named,
      is: statesMeant(word, entity) ?? literalState(word, entity.domain, readingOf(entity)),
    };
  }
  if (readingOf(entity) === undefined && !entity.attributes.unit_of_measurement) {
    throw new ToolError(
      'bad_input',
      `${entity.id} has no number to compare; its state is "${entity.state}". Use state.`,
    );
  }
  const unit =
    entity.attributes.unit_of_measurement ?? (entity.domain === 'climate' ? home.temperatureUnit : undefined);
  return { ...named, above, below, unit: unit === undefined ? undefined : String(unit) };
}

/** A state that the entity can never have would be a promise that is never kept. */
function literalState(word: string, domain: string, reading: number | undefined): string[] {
  if (word === 'unavailable') return [word];
  if (domain === 'sensor' && reading !== undefined)
    throw new ToolError('bad_input', 'This sensor gives a number. Use above or below.');
  if (domain === 'binary_sensor')
    throw new ToolError('bad_input', 'The state of a binary_sensor is on or off.');
  return [word];
}
