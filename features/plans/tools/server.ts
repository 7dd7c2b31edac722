import { z } from 'zod';
import { SECOND } from '../../../core/clock.ts';
import { plainText } from '../../../core/markdown.ts';
import {
  defineTool,
  type Tool,
  type ToolContext,
  ToolError,
  type ToolResult,
  type ToolServer,
} from '../../../core/tool-server.ts';
import { label, t } from '../../../core/translate.ts';
import type { Plan } from '../../../db/plan.ts';
import { callOf } from '../../../home/actions/calls.ts';
import { passes } from '../../../home/conditions.ts';
import { nextOccurrence, weekly } from '../../../language/time/repeats.ts';
import { wordSpan } from '../../../language/time/wording.ts';
import { keyOf } from '../../../language/words.ts';
import { wordPlan, wordTest } from '../wording.ts';
import { checkState } from './check.ts';
import {
  type Draft,
  deedFields,
  draftPlan,
  MAX_SECONDS,
  type PlanDependencies,
  testFields,
  testOf,
} from './drafts.ts';
import { cancelButton, listingTools } from './listing.ts';
import { timeFields, timeTrigger } from './triggers.ts';

const MAX_PLANS = 200;
export const MAX_PHRASE_CHARS = 40;

export function plansServer(deps: PlanDependencies): ToolServer {
  return {
    name: 'plans',
    groups: { plans: 'timers, reminders, schedules, watches, routines' },
    tools: [
      schedule(deps),
      watch(deps),
      saveRoutine(deps),
      countdown(deps),
      endLater(deps),
      checkState(deps),
      ...listingTools(deps),
    ],
  };
}

/** Phrases are compared without case, punctuation or spacing. */
export function phraseKey(text: string): string {
  return keyOf(text).replace(/[^\p{L}\p{N}]/gu, '');
}

/** A tool that drafts a plan, shows that draft in an approval, and stores it. */
function planTool<Input extends z.ZodObject>(
  deps: PlanDependencies,
  tool: Pick<Tool<Input>, 'name' | 'description' | 'input' | 'group'>,
  draft: (args: z.output<Input>, context: ToolContext) => Promise<Draft>,
): Tool {
  return defineTool({
    ...tool,
    effect: 'write',
    summarise: async (args, context) =>
      wordPlan((await draft(args, context)).plan, context.language, deps.clock.now()),
    run: async (args, context) => keep(deps, await draft(args, context), context),
  });
}

function schedule(deps: PlanDependencies): Tool {
  const input = z.object({ ...timeFields, ...deedFields, only_if: z.object(testFields).optional() });
  const description =
    'Do calls or send a reminder later, once or weekly. With only for_seconds: on now, undone later.';
  return planTool(deps, { name: 'schedule', group: 'plans', description, input }, async (args, context) => {
    if (args.calls.length === 0 && !args.message && !args.only_if)
      throw new ToolError('bad_input', 'Give calls or a message.');
    return draftPlan(
      deps,
      timeTrigger(args, deps.clock.now(), deps.home.timeZone, context.language),
      args,
      context,
    );
  });
}

function watch(deps: PlanDependencies): Tool {
  const input = z.object({
    ...testFields,
    held_seconds: z
      .number()
      .int()
      .min(0)
      .max(MAX_SECONDS)
      .default(0)
      .describe('Only once it has been so this long'),
    repeat: z.boolean().default(false),
    ...deedFields,
  });
  const description = 'Tell the person, or do calls, when an entity reaches a state or threshold.';
  return planTool(deps, { name: 'watch', group: 'plans', description, input }, async (args, context) => {
    const test = testOf(deps, args, context);
    return draftPlan(
      deps,
      { kind: 'state', test, holdSeconds: args.held_seconds, repeats: args.repeat },
      args,
      context,
    );
  });
}

function saveRoutine(deps: PlanDependencies): Tool {
  const input = z.object({ phrase: z.string().trim().max(MAX_PHRASE_CHARS), ...deedFields });
  const description = 'Save calls to run whenever the person says a phrase.';
  return planTool(
    deps,
    { name: 'save_routine', group: 'plans', description, input },
    async (args, context) => {
      if (!phraseKey(args.phrase) || args.calls.length === 0)
        throw new ToolError('bad_input', 'Give a phrase and calls.');
      const { plan, asks } = await draftPlan(deps, { kind: 'phrase', phrase: args.phrase }, args, context);
      // A routine runs with the speaker's rights, so only an admin may put words in a parent's mouth.
      return { plan: { ...plan, shared: context.person.role === 'admin' || undefined }, asks };
    },
  );
}

/** For code alone: a kitchen timer. */
function countdown(deps: PlanDependencies): Tool {
  const input = z.object({ seconds: z.number().int().min(1).max(MAX_SECONDS) });
  return planTool(
    deps,
    { name: 'start_timer', description: 'Start a timer.', input },
    async ({ seconds }, context) => {
      const message = label(context.language, 'plans:timer_up', {
        span: wordSpan(seconds, context.language),
      });
      const at = deps.clock.now() + seconds * SECOND;
      const { plan, asks } = await draftPlan(deps, { kind: 'at', at }, { calls: [], message }, context);
      return { plan: { ...plan, countdownSeconds: seconds }, asks };
    },
  );
}

/** For code alone: the end of a timed action, authorised now, for exactly the devices that it reaches now. */
function endLater(deps: PlanDependencies): Tool {
  const input = z.object({ seconds: z.number().int().min(1).max(MAX_SECONDS), calls: deedFields.calls });
  return planTool(
    deps,
    { name: 'end_later', description: 'End a timed action.', input },
    async (args, context) => {
      const { person, language, signal } = context;
      const at = deps.clock.now() + args.seconds * SECOND;
      const { plan, asks } = await draftPlan(deps, { kind: 'at', at }, args, context);
      const rulings = await Promise.all(
        args.calls.map((call) => deps.rights.ruleOnService({ person, language, args: call, signal })),
      );
      const calls = rulings.flatMap(({ steps }) => steps.filter(({ via }) => !via).map(callOf));
      return { plan: { ...plan, calls, ending: { preauthorised: !asks, since: at } }, asks };
    },
  );
}

function firstDue({ trigger, zone }: Plan, now: number): number | undefined {
  if (trigger.kind === 'every') return nextOccurrence(weekly(trigger.time, trigger.days), { now, zone });
  return trigger.kind === 'at' ? trigger.at : undefined;
}

async function keep(
  deps: PlanDependencies,
  { plan, asks }: Draft,
  { person, language }: ToolContext,
): Promise<ToolResult> {
  const { plans, home, clock } = deps;
  const { trigger } = plan;
  if (!plan.ending && (await plans.count(person.id)) >= MAX_PLANS) {
    throw new ToolError(
      'fatal',
      `This person has ${MAX_PLANS} plans, the most allowed.`,
      t(language, 'plans:too_many', { most: MAX_PLANS }),
    );
  }
  const now = clock.now();
  // What is so already is no news, but it does start the time that a watch must hold for.
  const already =
    trigger.kind === 'state' &&
    trigger.holdSeconds === 0 &&
    passes(trigger.test, home.entities.get(trigger.test.entityId)) === true;
  await plans.add(plan, {
    dueAt: firstDue(plan, now),
    phrase: trigger.kind === 'phrase' ? phraseKey(trigger.phrase) : undefined,
    passing: already,
  });
  const worded = wordPlan(plan, language, now);
  const lines = [
    plan.ending ? worded : t(language, 'plans:saved', { plan: worded }),
    already && t(language, 'plans:already', { test: wordTest(trigger.test, language) }),
    asks && t(language, 'plans:will_ask'),
  ];
  const notice = {
    text: lines.filter(Boolean).join('\n'),
    buttons: [[cancelButton(plan, label(language, 'plans:cancel'))]],
  };
  return { data: { saved: plainText(worded), id: plan.id }, notice, private: plan.private };
}
