import { carryOut } from '../../agent/carry-out.ts';
import type { Action, Scope } from '../../agent/feature.ts';
import type { Home, Step } from '../../core/home.ts';
import type { Reply } from '../../core/reply.ts';
import { t } from '../../core/translate.ts';
import type { PlannedCall } from '../../db/plan.ts';
import { callsOf } from '../../home/actions/calls.ts';
import { snapshotOf } from '../../home/actions/judge.ts';
import { stepsToReach } from '../../home/actions/reproduce.ts';
import { services } from '../../home/actions/services.ts';
import type { PlanDependencies } from './tools/drafts.ts';

/**
 * Takes the calls and, given a length of time, stores their end in the same batch, so that a crash
 * cannot come between the two. Nothing starts unless its end is possible and allowed.
 */
export async function runCalls(
  { home, rights }: PlanDependencies,
  scope: Scope,
  { calls, seconds, confirm }: { calls: PlannedCall[]; seconds?: number; confirm?: boolean },
): Promise<Reply> {
  const actions: Action[] = calls.map((args) => ({ name: 'call_service', args, confirm }));
  if (!seconds) return carryOut(scope, ...actions);
  const { person, language } = scope.turn;
  const failed = (text: string): Reply => ({ text, status: 'failed' });
  if (!home.connected) return failed(t(language, 'plans:home_away'));
  const rule = (args: PlannedCall): ReturnType<typeof rights.ruleOnService> =>
    rights.ruleOnService({ person, language, args, signal: scope.signal });

  const starts = await Promise.all(calls.map(rule));
  const refusal = starts.find(({ verdict }) => verdict === 'refuse');
  // A lone call goes on to the gate, which refuses it in the usual way.
  if (refusal && calls.length === 1) return carryOut(scope, ...actions);
  if (refusal) return failed(refusal.failure?.reply ?? t(language, 'plans:no_end'));

  const ends = callsOf(starts.flatMap(({ steps }) => steps).flatMap((step) => endOf(home, step)));
  const mayEnd =
    ends.length > 0 && (await Promise.all(ends.map(rule))).every(({ verdict }) => verdict !== 'refuse');
  if (!mayEnd) return failed(t(language, 'plans:no_end'));
  return carryOut(scope, ...actions, { name: 'end_later', args: { seconds, calls: ends }, dependent: true });
}

/** On ends in off, even if it was on before. A setting goes back to what it was. */
function endOf(home: Home, step: Step): Step[] {
  const entity = home.entities.get(step.entityId);
  const inverse = services.get(step.service)?.inverse;
  const isPlain = Object.keys(step.data).length === 0 && !step.via;
  const restoring = entity && !(inverse && isPlain) ? stepsToReach(step.entityId, snapshotOf(entity)) : [];
  return restoring.length > 0 || !inverse
    ? restoring
    : [{ entityId: step.entityId, service: inverse, data: {} }];
}
