import { z } from 'zod';
import { defineTool, type Tool } from '../../../core/tool-server.ts';
import { wordReadings } from '../../../home/condition-text.ts';
import { type Condition, evaluate } from '../../../home/conditions.ts';
import type { PlanDependencies } from './drafts.ts';

/** `passes` is absent when an entity is offline, out of reach or hidden from this person. */
export const checkedState = z.object({ passes: z.boolean().optional(), readings: z.string() });

/** For code alone: a plan's condition, as it stands now. */
export function checkState({ home, rights, clock }: PlanDependencies): Tool {
  return defineTool({
    name: 'check_state',
    description: "Check a plan's condition.",
    effect: 'read',
    input: z.object({ condition: z.record(z.string(), z.unknown()) }),
    async run(args, { person, language }) {
      // It was checked when its plan was stored.
      const condition = args.condition as Condition;
      const moment = { home, now: clock.now(), sight: rights.sight(person) };
      return {
        data: { passes: evaluate(condition, moment), readings: wordReadings(condition, moment, language) },
      };
    },
  });
}
