import type { Scope } from '../../agent/feature.ts';
import type { Due } from '../../db/plan.ts';
import type { PlanDependencies } from './tools/drafts.ts';

/** The event that stores a plan's next try. */
export const PLAN_RETRY = 'plan_retry';

/**
 * An attempt at a turn may be abandoned, and the next may find the home back and act. So the next try is
 * stored only by the attempt that commits.
 */
export function storeOnCommit(retry: Due, { turn, enqueue }: Scope): void {
  enqueue({ conversation: turn.conversation, input: { kind: 'event', name: PLAN_RETRY, payload: retry } });
}

/** Stored twice, it still fires once: a plan's id and time are the key of its turn. */
export async function storeRetry({ plans }: PlanDependencies, { plan, dueAt }: Due): Promise<undefined> {
  await plans.put(plan, { dueAt });
}
