import type { z } from 'zod';
import { derivedId } from '../../../core/ids.ts';
import { plainText } from '../../../core/markdown.ts';
import {
  defineTool,
  type Tool,
  type ToolContext,
  ToolError,
  type ToolResult,
} from '../../../core/tool-server.ts';
import { label, t } from '../../../core/translate.ts';
import type { Plan } from '../../../db/plan.ts';
import { cancelling } from '../../../db/plans-made.ts';
import { timeSettingOf } from '../../../home/sun.ts';
import { nextOccurrence } from '../../../language/time/repeats.ts';
import { wordMoment } from '../../../language/time/wording.ts';
import { phraseKey } from '../routines.ts';
import { firstProgress } from '../watches/progress.ts';
import { wordPresent } from '../watches/wording.ts';
import { wordPlan } from '../wording.ts';
import type { Draft, PlanDependencies } from './drafts.ts';

const MAX_PLANS = 200;

export function cancelData({ id }: Pick<Plan, 'id'>): string {
  return `plan:${id}`;
}

/** The key under which this call keeps what a plan was, for Undo. */
export function undoKey({ turnId, callId }: ToolContext, planId: string): string {
  return derivedId(turnId, callId, planId);
}

export function restoring(keys: string[]): NonNullable<ToolResult['undo']> {
  return keys.length > 0 ? [{ name: 'restore_plans', args: { keys } }] : [];
}

/** A tool that drafts a plan, shows that draft in an approval, and stores it. */
export function planTool<Input extends z.ZodObject>(
  deps: PlanDependencies,
  tool: Pick<Tool<Input>, 'name' | 'description' | 'input' | 'group'>,
  draft: (args: z.output<Input>, context: ToolContext) => Promise<Draft>,
): Tool {
  return defineTool({
    ...tool,
    effect: 'write',
    summarise: async (args, context) =>
      wordPlan((await draft(args, context)).plan, context.language, deps.clock.now()),
    run: async (args, context) => save(deps, await draft(args, context), context),
  });
}

/** Undefined for what has no time, is paused, or has ended. */
export function firstDue(
  { home, clock }: PlanDependencies,
  { trigger, pausedSeconds }: Plan,
): number | undefined {
  if (trigger.kind === 'every') return nextOccurrence(trigger.repeat, timeSettingOf(home, clock.now()));
  return trigger.kind === 'at' && pausedSeconds === undefined ? trigger.at : undefined;
}

/** Stores a plan so that it starts from now. Returns the routines of the same phrase that made way for it. */
export async function store(deps: PlanDependencies, plan: Plan, context: ToolContext): Promise<Plan[]> {
  const { plans, home, clock } = deps;
  const { trigger, conversation, shared } = plan;
  const phrase = trigger.kind === 'phrase' ? phraseKey(trigger.phrase) : undefined;
  const replaced = (phrase ? await plans.routines(conversation.personId) : []).filter(
    (other) =>
      other.id !== plan.id &&
      other.trigger.kind === 'phrase' &&
      phraseKey(other.trigger.phrase) === phrase &&
      (shared || other.conversation.personId === conversation.personId),
  );
  const start =
    trigger.kind === 'state' ? firstProgress(trigger, home, clock.now()) : { dueAt: firstDue(deps, plan) };
  await plans.put(plan, { ...start, phrase });
  for (const { id } of replaced) await plans.supersede(id, undoKey(context, id));
  return replaced;
}

export async function save(
  deps: PlanDependencies,
  { plan, asks }: Draft,
  context: ToolContext,
): Promise<ToolResult> {
  const { plans, home, clock } = deps;
  const { person, language } = context;
  if (!plan.ending && (await plans.count(person.id)) >= MAX_PLANS) {
    const reply = t(language, 'plans:too_many', { most: MAX_PLANS });
    throw new ToolError('fatal', `This person has ${MAX_PLANS} plans, the most allowed.`, reply);
  }
  const replaced = await store(deps, plan, context);
  const [now, { trigger }] = [clock.now(), plan];
  const worded = wordPlan(plan, language, now);
  // With "every 2 weeks" or "at sunset", the rule alone does not tell when.
  const isPlain =
    trigger.kind !== 'every' ||
    (!trigger.repeat.sun && /^FREQ=(DAILY|WEEKLY;BYDAY=[A-Z,]+)$/.test(trigger.repeat.rule));
  const first = isPlain ? undefined : firstDue(deps, plan);
  const lines = [
    plan.ending ? worded : t(language, 'plans:saved', { plan: worded }),
    first && t(language, 'plans:first', { when: wordMoment(first, language, now, plan.zone) }),
    trigger.kind === 'state' && wordPresent(trigger, { home, now }, language),
    ...replaced.map((old) => t(language, 'plans:replaces', { plan: wordPlan(old, language, now) })),
    asks && t(language, 'plans:will_ask'),
  ];
  const restores = restoring(replaced.map(({ id }) => undoKey(context, id)));
  return {
    data: { saved: plainText(worded), id: plan.id },
    notice: {
      text: lines.filter(Boolean).join('\n'),
      // "Cancel", typed after "heater on for an hour", must not leave the heater on for good.
      buttons: [
        [
          {
            label: label(language, 'plans:cancel'),
            data: cancelData(plan),
            ...(plan.ending && { tapOnly: true }),
          },
        ],
      ],
    },
    undo: restores.length > 0 ? [cancelling(plan.id), ...restores] : undefined,
    private: plan.private,
  };
}
