import { z } from 'zod';
import { bullets } from '../../../agent/reply/lists.ts';
import { plainText } from '../../../core/markdown.ts';
import type { Person } from '../../../core/person.ts';
import { defineTool, type Tool, type ToolContext, ToolError } from '../../../core/tool-server.ts';
import { t } from '../../../core/translate.ts';
import type { Plan } from '../../../db/plan.ts';
import type { ListedPlan } from '../../../db/plans-made.ts';
import { phraseOf } from '../routines.ts';
import { planKindOf, secondsLeft, wordPlan } from '../wording.ts';
import type { PlanDependencies } from './drafts.ts';
import { firstDue, restoring, store, undoKey } from './saving.ts';

const MAX_NAMED = 10;

/** An admin may undo anyone's action, and so also cancel its end. */
function mayCancel(person: Person, { conversation, shared, ending }: Plan): boolean {
  return conversation.personId === person.id || (person.role === 'admin' && Boolean(shared || ending));
}

/** What was planned in a private chat is not for a group to read. */
export function isPrivate(plan: Plan, { conversation }: ToolContext): boolean {
  return plan.private === true || plan.conversation.address.chatId !== conversation.address.chatId;
}

export async function ownPlan(
  { plans }: PlanDependencies,
  id: string,
  { person, language }: ToolContext,
): Promise<Plan> {
  const plan = await plans.find(id);
  if (plan && mayCancel(person, plan)) return plan;
  const reply = t(language, plan ? 'plans:not_yours' : 'plans:gone');
  throw new ToolError('bad_input', 'This person has no such plan. Call list_plans.', reply);
}

export function listingTools(deps: PlanDependencies): Tool[] {
  return [listPlans(deps), cancelPlan(deps), cancelPlans(deps), restorePlans(deps)];
}

function listPlans({ plans, clock }: PlanDependencies): Tool {
  return defineTool({
    name: 'list_plans',
    group: 'plans',
    effect: 'read',
    description: "The person's timers, reminders, schedules, watches and routines.",
    input: z.object({}),
    async run(_args, context) {
      const { person, language } = context;
      const found = (await plans.list(person.id)).map(({ plan }) => plan);
      const data: ListedPlan[] = found.map((plan) => ({
        id: plan.id,
        kind: planKindOf(plan),
        plan: plainText(
          mayCancel(person, plan) ? wordPlan(plan, language, clock.now()) : phraseOnly(plan, language),
        ),
        cancellable: mayCancel(person, plan),
        seconds_left: planKindOf(plan) === 'timer' ? secondsLeft(plan, clock.now()) : undefined,
        total_seconds: plan.countdownSeconds,
        counts_down: (plan.countdownSeconds ?? plan.delaySeconds ?? plan.ending) ? true : undefined,
        works_devices: plan.calls.length > 0 || undefined,
      }));
      return { data, private: found.some((plan) => isPrivate(plan, context)) };
    },
  });
}

function cancelPlan(deps: PlanDependencies): Tool {
  const { plans, clock } = deps;
  return defineTool({
    name: 'cancel_plan',
    group: 'plans',
    effect: 'write',
    description: 'Cancel one, by its id from list_plans.',
    input: z.object({ id: z.string() }),
    summarise: async ({ id }, context) =>
      t(context.language, 'plans:to_cancel', {
        plan: wordPlan(await ownPlan(deps, id, context), context.language, clock.now()),
      }),
    async run({ id }, context) {
      const { language } = context;
      const plan = await ownPlan(deps, id, context);
      const key = undoKey(context, id);
      if (!(await plans.supersede(id, key)))
        throw new ToolError('fatal', 'It has just run.', t(language, 'plans:gone'));
      const text = t(language, plan.ending ? 'plans:cancelled_end' : 'plans:cancelled', {
        plan: wordPlan(plan, language, clock.now()),
      });
      return {
        data: { cancelled: id },
        notice: { text },
        undo: restoring([key]),
        private: isPrivate(plan, context),
      };
    },
  });
}

/** For code alone: several, after one confirmation. */
function cancelPlans({ plans, clock }: PlanDependencies): Tool {
  const own = async (ids: string[], { person }: ToolContext): Promise<Plan[]> =>
    (await plans.some(ids))
      .map(({ plan }) => plan)
      .filter((plan) => mayCancel(person, plan))
      .sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id));
  return defineTool({
    name: 'cancel_plans',
    effect: 'write',
    confirm: true,
    private: true,
    description: 'Cancel several.',
    input: z.object({ ids: z.array(z.string()) }),
    async summarise({ ids }, context) {
      const found = await own(ids, context);
      const heading = t(context.language, 'plans:to_cancel_many', { count: found.length });
      return `${heading}\n\n${wordMany(found, context.language, clock.now())}`;
    },
    async run({ ids }, context) {
      const gone: Plan[] = [];
      for (const plan of await own(ids, context))
        if (await plans.supersede(plan.id, undoKey(context, plan.id))) gone.push(plan);
      const lines = [
        t(context.language, 'plans:cancelled_many', { count: gone.length }),
        gone.some(({ ending }) => ending) && t(context.language, 'plans:left_as_is'),
      ];
      return {
        data: { cancelled: gone.length },
        notice: { text: lines.filter(Boolean).join(' ') },
        undo: restoring(gone.map(({ id }) => undoKey(context, id))),
      };
    },
  });
}

/** For Undo alone. Whoever may undo a turn may have back what that turn removed, so the keys are the right. */
function restorePlans(deps: PlanDependencies): Tool {
  const { plans, clock } = deps;
  return defineTool({
    name: 'restore_plans',
    effect: 'write',
    description: 'Bring back what was cancelled, replaced or changed.',
    input: z.object({ keys: z.array(z.string()) }),
    summarise: (_args, { language }) => t(language, 'plans:to_restore'),
    async run({ keys }, context) {
      const { person, language } = context;
      const kept = await plans.superseded(keys);
      const back = kept.filter((plan) => !hasPassed(deps, plan));
      if (back.length === 0)
        throw new ToolError('fatal', 'Its time has passed.', t(language, 'plans:too_late'));
      const replaced: Plan[] = [];
      for (const plan of back) replaced.push(...(await store(deps, plan, context)));
      const own = back.filter((plan) => mayCancel(person, plan));
      const lines = [
        own.length > 0 && `${t(language, 'plans:restored')}\n\n${wordMany(own, language, clock.now())}`,
        ...replaced.map((old) =>
          t(language, 'plans:replaces', { plan: wordPlan(old, language, clock.now()) }),
        ),
        back.length < kept.length && t(language, 'plans:some_too_late', { count: kept.length - back.length }),
      ];
      return {
        data: { restored: back.length },
        notice: { text: lines.filter(Boolean).join('\n\n') },
        private: own.some((plan) => isPrivate(plan, context)),
      };
    },
  });
}

/** The end of a timed action runs however late. */
function hasPassed(deps: PlanDependencies, plan: Plan): boolean {
  const { trigger, ending, pausedSeconds } = plan;
  if (ending || pausedSeconds !== undefined || trigger.kind === 'phrase') return false;
  const last = trigger.kind === 'state' ? (trigger.during?.end ?? Infinity) : (firstDue(deps, plan) ?? 0);
  return last <= deps.clock.now();
}

function wordMany(plans: Plan[], language: string, now: number): string {
  const more = plans.length - MAX_NAMED;
  const named = plans.slice(0, MAX_NAMED).map((plan) => wordPlan(plan, language, now));
  return bullets(more > 0 ? [...named, t(language, 'conditions:more', { count: more })] : named);
}

/** Someone else's routine may name devices that this reader cannot see. */
function phraseOnly(plan: Plan, language: string): string {
  return t(language, 'plans:shared_routine', { phrase: phraseOf(plan) });
}
