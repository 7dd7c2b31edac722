import { z } from 'zod';
import { plainText } from '../../../core/markdown.ts';
import type { Person } from '../../../core/person.ts';
import type { Button } from '../../../core/reply.ts';
import { defineTool, type Tool, type ToolContext, ToolError } from '../../../core/tool-server.ts';
import { t } from '../../../core/translate.ts';
import type { Plan } from '../../../db/plan.ts';
import { wordPlan } from '../wording.ts';
import type { PlanDependencies } from './drafts.ts';

/** A row of `list_plans`. */
export const listedPlans = z.array(
  z.object({ id: z.string(), kind: z.string(), plan: z.string(), cancellable: z.boolean() }),
);

export function cancelButton({ id }: Pick<Plan, 'id'>, text: string): Button {
  return { label: text, data: `plan:${id}` };
}

/** An admin may undo anyone's action, and so also cancel its end. */
function mayCancel(person: Person, { conversation, shared, ending }: Plan): boolean {
  return conversation.personId === person.id || (person.role === 'admin' && Boolean(shared || ending));
}

function kindOf({ trigger, calls, countdownSeconds }: Plan): string {
  if (trigger.kind === 'phrase') return 'routine';
  if (trigger.kind === 'state') return 'watch';
  return calls.length > 0 || countdownSeconds ? 'timer' : 'reminder';
}

/** What was planned in a private chat is not for a group to read. */
function isPrivate(plan: Plan, { conversation }: ToolContext): boolean {
  return plan.private === true || plan.conversation.address.chatId !== conversation.address.chatId;
}

export function listingTools({ plans, clock }: PlanDependencies): Tool[] {
  async function own(id: string, { person, language }: ToolContext): Promise<Plan> {
    const plan = await plans.find(id);
    if (plan && mayCancel(person, plan)) return plan;
    const reply = t(language, plan ? 'plans:not_yours' : 'plans:gone');
    throw new ToolError('bad_input', 'This person has no such plan. Call list_plans.', reply);
  }

  return [
    defineTool({
      name: 'list_plans',
      group: 'plans',
      effect: 'read',
      description: "The person's timers, reminders, schedules, watches and routines.",
      input: z.object({}),
      async run(_args, context) {
        const { person, language } = context;
        const found = (await plans.list(person.id)).map(({ plan }) => plan);
        const data: z.infer<typeof listedPlans> = found.map((plan) => ({
          id: plan.id,
          kind: kindOf(plan),
          plan: plainText(
            mayCancel(person, plan) ? wordPlan(plan, language, clock.now()) : phraseOnly(plan, language),
          ),
          cancellable: mayCancel(person, plan),
        }));
        return { data, private: found.some((plan) => isPrivate(plan, context)) };
      },
    }),
    defineTool({
      name: 'cancel_plan',
      group: 'plans',
      effect: 'write',
      description: 'Cancel one, by its id from list_plans.',
      input: z.object({ id: z.string() }),
      summarise: async ({ id }, context) =>
        t(context.language, 'plans:to_cancel', {
          plan: wordPlan(await own(id, context), context.language, clock.now()),
        }),
      async run({ id }, context) {
        const { language } = context;
        const plan = await own(id, context);
        if (!(await plans.cancel(id)))
          throw new ToolError('fatal', 'It has just run.', t(language, 'plans:gone'));
        const key = plan.ending ? 'plans:cancelled_end' : 'plans:cancelled';
        const text = t(language, key, { plan: wordPlan(plan, language, clock.now()) });
        return { data: { cancelled: id }, notice: { text }, private: isPrivate(plan, context) };
      },
    }),
  ];
}

/** Someone else's routine may name devices that this reader cannot see. */
function phraseOnly({ trigger }: Plan, language: string): string {
  return t(language, 'plans:shared_routine', { phrase: trigger.kind === 'phrase' ? trigger.phrase : '' });
}
