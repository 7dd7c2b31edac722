import { z } from 'zod';
import type { ToolOutcome } from '../core/tools.ts';

const saved = z.object({ saved: z.string(), id: z.string() });

const listedPlan = z.object({
  id: z.string(),
  kind: z.string(),
  plan: z.string(),
  cancellable: z.boolean(),
  /** Of a timer. */
  seconds_left: z.number().optional(),
  total_seconds: z.number().optional(),
  /** It was set for a length of time, and not for an hour of the day. */
  counts_down: z.literal(true).optional(),
  works_devices: z.literal(true).optional(),
});
/** The result of `list_plans`. */
export const listedPlans = z.array(listedPlan);
export type ListedPlan = z.infer<typeof listedPlan>;

/** The plans that these calls made. The end of a timed action is left out: cancelling it leaves the device on. */
export function plansMadeBy(outcomes: ToolOutcome[]): string[] {
  return outcomes.flatMap(({ call, data }) =>
    call.name === 'end_later' ? [] : (saved.safeParse(data).data?.id ?? []),
  );
}

/** The ends of the timed actions that these calls began. */
export function endsMadeBy(outcomes: ToolOutcome[]): string[] {
  return outcomes.flatMap(({ call, data }) =>
    call.name === 'end_later' ? (saved.safeParse(data).data?.id ?? []) : [],
  );
}

export function cancelling(planId: string): { name: string; args: unknown } {
  return { name: 'cancel_plan', args: { id: planId } };
}
