import { z } from 'zod';
import { SECOND } from '../../../core/clock.ts';
import { type Tool, ToolError, type ToolServer } from '../../../core/tool-server.ts';
import { onlyIfField } from '../../../home/condition-args.ts';
import { timeSettingOf } from '../../../home/sun.ts';
import { MAX_PHRASE_CHARS, phraseKey } from '../routines.ts';
import { changePlan } from './changing.ts';
import { checkState } from './check.ts';
import { draftPlan, type PlanDependencies, seconds, taskFields } from './drafts.ts';
import { endLater } from './end-later.ts';
import { listingTools } from './listing.ts';
import { planTool } from './saving.ts';
import { timeFields, timeTrigger } from './triggers.ts';
import { watch } from './watch.ts';

export function plansServer(deps: PlanDependencies): ToolServer {
  const tools = [schedule, watch, saveRoutine, countdown, scheduleEvent, endLater, changePlan, checkState];
  return {
    name: 'plans',
    groups: { plans: 'timers, reminders, schedules, watches, routines' },
    tools: [...tools.map((tool) => tool(deps)), ...listingTools(deps)],
  };
}

function schedule(deps: PlanDependencies): Tool {
  const input = z.object({ ...timeFields, ...taskFields, only_if: onlyIfField });
  const description =
    'Do calls or send a reminder later, once or repeatedly. With only for_seconds: on now, undone later.';
  return planTool(deps, { name: 'schedule', group: 'plans', description, input }, async (args, context) => {
    if (args.calls.length === 0 && !args.message && !args.only_if)
      throw new ToolError('bad_input', 'Give calls or a message.');
    const trigger = timeTrigger(args, timeSettingOf(deps.home, deps.clock.now()), context.language);
    const { plan, asks } = await draftPlan(deps, trigger, args, context);
    return { plan: { ...plan, delaySeconds: args.in_seconds || undefined }, asks };
  });
}

/** For code alone: lets another feature's work be a plan like any other. `summary` is Markdown: "send your briefing". */
function scheduleEvent(deps: PlanDependencies): Tool {
  const event = z.object({ name: z.string(), payload: z.unknown() });
  const input = z.object({ ...timeFields, event, summary: z.string(), only_if: onlyIfField });
  const tool = { name: 'schedule_event', description: 'Queue an event later.', input };
  return planTool(deps, tool, async (args, context) => {
    const trigger = timeTrigger(args, timeSettingOf(deps.home, deps.clock.now()), context.language);
    const { plan, asks } = await draftPlan(deps, trigger, { calls: [], only_if: args.only_if }, context);
    const delaySeconds = args.in_seconds || undefined;
    return { plan: { ...plan, event: args.event, summaries: [args.summary], delaySeconds }, asks };
  });
}

function saveRoutine(deps: PlanDependencies): Tool {
  const input = z.object({ phrase: z.string().trim().max(MAX_PHRASE_CHARS), ...taskFields });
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

function countdown(deps: PlanDependencies): Tool {
  const input = z.object({ seconds, name: z.string().trim().max(MAX_PHRASE_CHARS).optional() });
  const tool = { name: 'start_timer', group: 'plans', description: 'Start a kitchen timer.', input };
  return planTool(deps, tool, async (args, context) => {
    const at = deps.clock.now() + args.seconds * SECOND;
    const { plan, asks } = await draftPlan(deps, { kind: 'at', at }, { calls: [] }, context);
    return { plan: { ...plan, countdownSeconds: args.seconds, name: args.name || undefined }, asks };
  });
}
