import { z } from 'zod';
import type { ToolOutcome } from '../core/tools.ts';

const saved = z.object({ saved: z.string(), id: z.string() });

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
