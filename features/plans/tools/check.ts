import { z } from 'zod';
import { defineTool, type Tool } from '../../../core/tool-server.ts';
import { passes } from '../../../home/conditions.ts';
import type { PlanDependencies } from './drafts.ts';

/** `passes` is absent when the entity is offline, out of reach or hidden from this person. */
export const checkedState = z.object({ passes: z.boolean().optional() });

/** For code alone: a plan's condition, as it stands now. */
export function checkState({ home, rights }: PlanDependencies): Tool {
  return defineTool({
    name: 'check_state',
    description: "Check a plan's condition.",
    effect: 'read',
    input: z.object({
      entityId: z.string(),
      is: z.array(z.string()).optional(),
      above: z.number().optional(),
      below: z.number().optional(),
    }),
    async run(test, { person }) {
      const entity = home.entities.get(test.entityId);
      const isReadable = home.connected && entity && rights.sight(person)(entity);
      return { data: { passes: isReadable ? passes({ ...test, name: entity.name }, entity) : undefined } };
    },
  });
}
