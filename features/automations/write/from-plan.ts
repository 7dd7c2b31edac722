import { z } from 'zod';
import { derivedId } from '../../../core/ids.ts';
import { plainText } from '../../../core/markdown.ts';
import type { Tool } from '../../../core/tool-server.ts';
import { capitalised, t } from '../../../core/translate.ts';
import type { Plan } from '../../../db/plan.ts';
import type { Plans } from '../../../db/plans.ts';
import { wordCondition } from '../../../home/condition-text.ts';
import { wordRepeat } from '../../../language/time/wording.ts';
import { wordsOf } from '../../../language/words.ts';
import { automationTool, type Call, type Dependencies, refuse } from '../tool.ts';
import { apply } from './apply.ts';
import { Composer, type Design } from './compose.ts';
import { type Edit, review } from './review.ts';
import { editOf, FOR_ADMINS, LONGEST_NAME } from './tools.ts';

/** Undefined for a plan that happens once, or that only Hearth can carry out. */
function startOf({ trigger, calls, event }: Plan): Design['start'] | undefined {
  if (calls.length === 0 || event) return undefined;
  if (trigger.kind === 'every') return trigger;
  return trigger.kind === 'state' && trigger.repeats && !trigger.during && !trigger.camera
    ? trigger
    : undefined;
}

function nameOf({ summaries }: Plan, start: Design['start'], { language, narrator }: Call): string {
  const when =
    'repeat' in start
      ? wordRepeat(start.repeat, language)
      : narrator.list(
          start.anyOf.map((one) => wordCondition(one, language)),
          'disjunction',
        );
  const name = t(language, 'automations:plan.name', { when, what: narrator.list(summaries) });
  return capitalised(plainText(name)).slice(0, LONGEST_NAME);
}

export function planTools(deps: Dependencies, plans: Plans): Tool[] {
  const isOwn = (plan: Plan, { person }: Call): boolean => plan.conversation.personId === person.id;

  async function editFor(id: string, call: Call): Promise<Edit> {
    const plan = await plans.find(id);
    if (!plan || !isOwn(plan, call)) refuse(call, 'bad_input', 'plan.gone');
    const start = startOf(plan) ?? refuse(call, 'bad_input', 'plan.unfit');
    const { condition, calls, message, forSeconds } = plan;
    const draft = await new Composer(call.home, call.rights, call).draft({
      start,
      calls,
      conditions: condition ? [condition] : [],
      tell: message ? { to: call.person.name, message } : undefined,
      later: forSeconds ? { seconds: forSeconds } : undefined,
    });
    return editOf({ alias: nameOf(plan, start, call), ...draft }, call);
  }

  return [
    automationTool(deps, {
      ...FOR_ADMINS,
      name: 'plans_to_automate',
      group: undefined,
      effect: 'read',
      description: 'The plans that could become automations, and have these words.',
      input: z.object({ words: z.string().default('') }),
      async run({ words }, call) {
        const own = (await plans.list(call.person.id))
          .map(({ plan }) => plan)
          .filter((plan) => isOwn(plan, call));
        const named = own.flatMap((plan) => {
          const start = startOf(plan);
          return start ? { id: plan.id, plan: nameOf(plan, start, call) } : [];
        });
        const has = (name: string, word: string): boolean => wordsOf(name).some(({ text }) => text === word);
        const fitting = named.filter(({ plan }) => wordsOf(words).every(({ text }) => has(plan, text)));
        return { data: fitting.length > 0 ? fitting : named };
      },
    }),
    automationTool(deps, {
      ...FOR_ADMINS,
      name: 'automate_plan',
      effect: 'write',
      confirm: true,
      description: 'Replace a repeating plan, by its id from list_plans, with an automation.',
      input: z.object({ id: z.string() }),
      summarise: async ({ id }, call) =>
        review(await editFor(id, call), call, [call.say('review.replaces_plan')]),
      async run({ id }, call) {
        const result = await apply(deps, await editFor(id, call), call);
        // The plan stays unless Home Assistant is sure to take over.
        if (result.data.outcome !== 'saved') return result;
        const key = derivedId(call.turnId, call.callId, id);
        await plans.supersede(id, key);
        return {
          ...result,
          notice: { text: call.say('plan.replaced', { saved: result.notice?.text ?? '' }) },
          undo: [...(result.undo ?? []), { name: 'restore_plans', args: { keys: [key] } }],
        };
      },
    }),
  ];
}
