import { carryOut } from '../../agent/carry-out.ts';
import type { Action, Scope } from '../../agent/feature.ts';
import { SECOND } from '../../core/clock.ts';
import type { Reply } from '../../core/reply.ts';
import { t } from '../../core/translate.ts';
import type { PlannedCall } from '../../db/plan.ts';
import { callsOf } from '../../home/actions/calls.ts';
import { hasReached, snapshotOf } from '../../home/actions/judge.ts';
import { endingOf } from './ends.ts';
import type { PlanDependencies } from './tools/drafts.ts';

export interface Order {
  calls: PlannedCall[];
  /** They are undone after this long. */
  seconds?: number;
  confirm?: boolean;
}

export async function runCalls(deps: PlanDependencies, scope: Scope, order: Order): Promise<Reply> {
  const actions = await actionsFor(deps, scope, order);
  return Array.isArray(actions) ? carryOut(scope, ...actions) : actions;
}

/**
 * Given a length of time, the end is stored in the same batch as the calls, so that a crash cannot
 * come between the two. Nothing starts unless its end is possible and allowed: the reply then says why.
 */
export async function actionsFor(
  { home, rights, plans, clock }: PlanDependencies,
  scope: Scope,
  { calls, seconds, confirm }: Order,
): Promise<Action[] | Reply> {
  const actions: Action[] = calls.map((args) => ({ name: 'call_service', args, confirm }));
  if (!seconds) return actions;
  const { person, language } = scope.turn;
  const failed = (text: string): Reply => ({ text, status: 'failed' });
  if (!home.connected) return failed(t(language, 'plans:home_away'));
  const rule = (args: PlannedCall): ReturnType<typeof rights.ruleOnService> =>
    rights.ruleOnService({ person, language, args, signal: scope.signal });

  const rulings = await Promise.all(calls.map(rule));
  const refusal = rulings.find(({ verdict }) => verdict === 'refuse');
  // A lone call goes on to the gate, which refuses it in the usual way.
  if (refusal && calls.length === 1) return actions;
  if (refusal) return failed(refusal.failure?.reply ?? t(language, 'plans:no_end'));

  const steps = rulings.flatMap((ruling) => ruling.steps);
  // A group is put back through its members, which may not all have been alike.
  const starts = steps.filter(({ entityId }) => !steps.some(({ via }) => via === entityId));
  const { steps: back, replaces } = endingOf(
    starts,
    clock.now() + seconds * SECOND,
    await plans.ends(),
    home,
  );
  const changesNothing = starts.every((step) => {
    const entity = home.entities.get(step.entityId);
    return entity && (entity.state === 'unavailable' || hasReached(step, snapshotOf(entity)));
  });
  if (back.length === 0 && changesNothing) return actions;
  const ends = callsOf(back);
  const mayEnd =
    ends.length > 0 && (await Promise.all(ends.map(rule))).every(({ verdict }) => verdict !== 'refuse');
  if (!mayEnd) return failed(t(language, 'plans:no_end'));
  const begun = starts.map(({ entityId, service, data }) => ({ entityId, service, data }));
  return [
    ...actions,
    { name: 'end_later', args: { seconds, calls: ends, starts: begun, replaces }, dependent: true },
  ];
}
