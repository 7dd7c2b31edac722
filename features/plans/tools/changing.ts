import { z } from 'zod';
import { SECOND } from '../../../core/clock.ts';
import { plainText } from '../../../core/markdown.ts';
import { defineTool, type Tool, type ToolContext, ToolError } from '../../../core/tool-server.ts';
import { t } from '../../../core/translate.ts';
import type { Plan } from '../../../db/plan.ts';
import { timeSettingOf } from '../../../home/sun.ts';
import { secondsLeft, wordPlan } from '../wording.ts';
import { MAX_SECONDS, type PlanDependencies, seconds } from './drafts.ts';
import { isPrivate, ownPlan } from './listing.ts';
import { firstDue, restoring, undoKey } from './saving.ts';
import { timeFields, timeTrigger } from './triggers.ts';

const MAX_SKIPPED = 31;

const input = z.object({
  id: z.string(),
  add_seconds: z.number().int().min(-MAX_SECONDS).max(MAX_SECONDS).optional(),
  total_seconds: seconds.optional().describe("A timer's new length"),
  paused: z.boolean().optional(),
  for_seconds: seconds.optional().describe('How long its calls last'),
  skip: z
    .array(z.string().regex(/^\d{4}-\d\d-\d\d$/))
    .max(MAX_SKIPPED)
    .optional()
    .describe('Days that a repeat leaves out'),
  ...timeFields,
});
export type Change = Omit<z.input<typeof input>, 'id'>;

export function changePlan(deps: PlanDependencies): Tool {
  const { plans, clock } = deps;
  const changed = async (args: z.output<typeof input>, context: ToolContext): Promise<Plan> =>
    withChange(deps, await ownPlan(deps, args.id, context), args, context.language);
  return defineTool({
    name: 'change_plan',
    group: 'plans',
    effect: 'write',
    description: 'Move, extend, pause or resume one, by its id from list_plans.',
    input,
    summarise: async (args, context) => wordPlan(await changed(args, context), context.language, clock.now()),
    async run(args, context) {
      const { language } = context;
      const plan = await changed(args, context);
      const key = undoKey(context, plan.id);
      if (!(await plans.supersede(plan.id, key, { plan, dueAt: firstDue(deps, plan) })))
        throw new ToolError('fatal', 'It has just run.', t(language, 'plans:gone'));
      const worded = wordPlan(plan, language, clock.now());
      return {
        data: { changed: plainText(worded), id: plan.id },
        notice: { text: t(language, 'plans:saved', { plan: worded }) },
        undo: restoring([key]),
        private: isPrivate(plan, context),
      };
    },
  });
}

function withChange({ home, clock }: PlanDependencies, plan: Plan, change: Change, language: string): Plan {
  const { add_seconds, total_seconds, paused, for_seconds, skip, at, in_seconds, repeat, days } = change;
  const refuse = (key: string): never => {
    throw new ToolError('bad_input', t('en', key), t(language, key));
  };
  const isMoved = (at ?? in_seconds ?? repeat ?? days) !== undefined;
  if (
    [add_seconds, total_seconds, paused, for_seconds, skip, isMoved || undefined].filter(
      (each) => each !== undefined,
    ).length !== 1
  )
    throw new ToolError(
      'bad_input',
      'Give one of add_seconds, total_seconds, paused, for_seconds, skip, or a new time.',
    );
  const { trigger, countdownSeconds, ending } = plan;
  if (for_seconds)
    return plan.forSeconds ? { ...plan, forSeconds: for_seconds } : refuse('plans:unchangeable');
  const skipped = trigger.kind === 'every' ? trigger.repeat.skip : undefined;
  if (skip && trigger.kind === 'every') {
    const all = [...new Set([...(skipped ?? []), ...skip])].sort();
    return { ...plan, trigger: { ...trigger, repeat: { ...trigger.repeat, skip: all } } };
  }
  if (skip) return refuse('plans:unchangeable');
  if (trigger.kind !== 'at' && !(trigger.kind === 'every' && isMoved)) return refuse('plans:unchangeable');
  const now = clock.now();
  const length = countdownSeconds ?? plan.delaySeconds;
  const left = secondsLeft(plan, now) ?? 0;

  if (paused !== undefined) {
    // A heater's timer must not be stopped while the heater runs on.
    if (!countdownSeconds) return refuse('plans:unpausable');
    return {
      ...plan,
      trigger: { kind: 'at', at: now + left * SECOND },
      pausedSeconds: paused ? left : undefined,
    };
  }
  const next = isMoved ? timeTrigger(change, timeSettingOf(home, now), language) : undefined;
  if (next?.kind === 'every')
    return ending || countdownSeconds
      ? refuse('plans:unchangeable')
      : { ...plan, trigger: { ...next, repeat: { ...next.repeat, skip: skipped } } };
  // A new time alone must not turn a repeat into a one-off.
  if (trigger.kind !== 'at')
    throw new ToolError('bad_input', 'It repeats. Give days or repeat with the new time.');
  const added = next
    ? (next.at - now) / SECOND - left
    : (add_seconds ?? (total_seconds ?? 0) - (length ?? left));
  if (left + added <= 0) return refuse('plans:past');
  const due = next?.at ?? trigger.at + added * SECOND;
  const lengthen = (was: number | undefined): number | undefined => was && Math.round(was + added);
  return {
    ...plan,
    trigger: { kind: 'at', at: due },
    countdownSeconds: lengthen(countdownSeconds),
    delaySeconds: at ? undefined : lengthen(plan.delaySeconds),
    pausedSeconds: next ? undefined : lengthen(plan.pausedSeconds),
    ending: ending && { ...ending, since: due },
  };
}
