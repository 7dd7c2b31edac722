import { z } from 'zod';
import type { Clock } from '../../../core/clock.ts';
import type { LiveHome } from '../../../core/home.ts';
import { derivedId } from '../../../core/ids.ts';
import type { Rights } from '../../../core/rights.ts';
import { type ToolContext, ToolError } from '../../../core/tool-server.ts';
import { t } from '../../../core/translate.ts';
import type { Plan, PlannedCall, Trigger } from '../../../db/plan.ts';
import type { Plans } from '../../../db/plans.ts';
import { conditionOf } from '../../../home/condition-args.ts';
import { type Condition, testsIn } from '../../../home/conditions.ts';
import { privateClass } from '../../../home/policy/classes.ts';

export interface PlanDependencies {
  plans: Plans;
  home: LiveHome;
  rights: Rights;
  clock: Clock;
}

const MAX_CALLS = 20;
export const MAX_SECONDS = 5 * 366 * 24 * 3600;
export const seconds = z.number().int().min(1).max(MAX_SECONDS);

export const plannedCalls = z.array(
  z.looseObject({
    domain: z.string(),
    service: z.string(),
    entity_id: z.unknown(),
    data: z.record(z.string(), z.unknown()).optional(),
  }),
);

/** What a plan does when it fires. */
export const taskFields = {
  calls: plannedCalls.max(MAX_CALLS).default([]).describe('Each as for call_service'),
  for_seconds: seconds.optional().describe('Undo the calls after this long'),
  message: z.string().max(1000).optional().describe('To send to the person'),
};

interface Task {
  calls: PlannedCall[];
  for_seconds?: number;
  message?: string;
  only_if?: unknown;
}

export interface Draft {
  plan: Plan;
  /** Some call will need an approval when the time comes. */
  asks: boolean;
}

/** Checks everything now, so that a plan which could never work is refused rather than promised. */
export async function draftPlan(
  { home, rights }: PlanDependencies,
  trigger: Trigger,
  task: Task,
  { person, language, conversation, signal, turnId, callId }: ToolContext,
): Promise<Draft> {
  const rulings = await Promise.all(
    task.calls.map((args) => rights.ruleOnService({ person, language, args, signal })),
  );
  const failure = rulings.find(({ verdict }) => verdict === 'refuse')?.failure;
  if (failure) throw new ToolError(failure.kind, failure.message, failure.reply);

  const condition = task.only_if ? conditionOf(task.only_if, home, rights.sight(person)) : undefined;
  const watch = trigger.kind === 'state' ? trigger : undefined;
  const conditions = [condition ?? [], watch?.anyOf ?? []].flat();
  if (!home.entities.has('sun.sun') && conditions.some(needsSun))
    throw new ToolError('bad_input', 'The sun is not known here.', t(language, 'plans:no_sun'));
  const tested = conditions.flatMap(testsIn).flatMap(({ entityId }) => home.entities.get(entityId) ?? []);
  const plan: Plan = {
    id: derivedId(turnId, callId),
    conversation,
    language,
    zone: home.timeZone,
    trigger,
    condition,
    calls: task.calls,
    summaries: rulings.map(({ summary }) =>
      summary.replace(/^- /gm, '').replace(/\n+/g, t(language, 'plans:and')),
    ),
    forSeconds: task.calls.length > 0 ? task.for_seconds : undefined,
    message: task.message,
    private:
      Boolean(watch?.camera) || tested.some((entity) => privateClass(entity) !== undefined) || undefined,
  };
  return { plan, asks: rulings.some(({ verdict }) => verdict === 'ask') };
}

function needsSun(condition: Condition): boolean {
  if ('not' in condition) return needsSun(condition.not);
  if ('all' in condition) return condition.all.some(needsSun);
  return 'any' in condition ? condition.any.some(needsSun) : 'sun' in condition;
}
