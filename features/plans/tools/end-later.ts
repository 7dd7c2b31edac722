import { z } from 'zod';
import { SECOND } from '../../../core/clock.ts';
import { defineTool, type Tool, type ToolContext } from '../../../core/tool-server.ts';
import { callOf } from '../../../home/actions/calls.ts';
import { snapshotOf } from '../../../home/actions/judge.ts';
import { withoutDevices } from '../ends.ts';
import { wordPlan } from '../wording.ts';
import { type Draft, draftPlan, type PlanDependencies, plannedCalls, seconds } from './drafts.ts';
import { restoring, save, undoKey } from './saving.ts';

const step = z.object({ entityId: z.string(), service: z.string(), data: z.record(z.string(), z.unknown()) });
const input = z.object({
  seconds,
  calls: plannedCalls,
  /** The steps that began the action. */
  starts: z.array(step).default([]),
  /** Earlier ends, and the devices that this one takes over from each. */
  replaces: z.array(z.object({ id: z.string(), entityIds: z.array(z.string()) })).default([]),
});

/** For code alone: the end of a timed action, authorised now, for exactly the devices that it reaches now. */
export function endLater(deps: PlanDependencies): Tool {
  const { plans, home, rights, clock } = deps;

  async function draft(args: z.output<typeof input>, context: ToolContext): Promise<Draft> {
    const { person, language, signal } = context;
    const at = clock.now() + args.seconds * SECOND;
    const { plan, asks } = await draftPlan(deps, { kind: 'at', at }, args, context);
    const rulings = await Promise.all(
      args.calls.map((call) => rights.ruleOnService({ person, language, args: call, signal })),
    );
    const calls = rulings.flatMap(({ steps }) => steps.filter(({ via }) => !via).map(callOf));
    const starts = args.starts.map((each) => {
      const entity = home.entities.get(each.entityId);
      return { step: each, after: entity && snapshotOf(entity) };
    });
    return { plan: { ...plan, calls, ending: { preauthorised: !asks, since: at, starts } }, asks };
  }

  return defineTool({
    name: 'end_later',
    description: 'End a timed action.',
    effect: 'write',
    input,
    summarise: async (args, context) =>
      wordPlan((await draft(args, context)).plan, context.language, clock.now()),
    async run(args, context) {
      // The new end first: a crash in between leaves two, never none.
      const result = await save(deps, await draft(args, context), context);
      const keys: string[] = [];
      for (const { id, entityIds } of args.replaces) {
        const earlier = await plans.find(id);
        const plan = earlier && withoutDevices(earlier, entityIds, home);
        const next = plan?.trigger.kind === 'at' ? { plan, dueAt: plan.trigger.at } : undefined;
        if (await plans.supersede(id, undoKey(context, id), next)) keys.push(undoKey(context, id));
      }
      return keys.length > 0 ? { ...result, undo: restoring(keys) } : result;
    },
  });
}
