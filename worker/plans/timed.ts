import type { Action, Scope } from '../../agent/feature.ts';
import { snapshotOf } from '../../core/home/judge.ts';
import { stepsToReach } from '../../core/home/reproduce.ts';
import { services } from '../../core/home/services.ts';
import type { Home, Step } from '../../core/home/types.ts';
import { groupBy } from '../../core/lists.ts';
import { callOf, type PlannedCall } from '../../core/plans/plan.ts';
import type { Reply } from '../../core/reply.ts';
import { t } from '../../core/translate.ts';
import type { PlanDependencies } from '../../mcp/servers/plans/drafts.ts';

/**
 * Takes the calls and, given a length of time, stores their end in the same batch, so that a crash
 * cannot come between the two. Nothing starts unless its end is possible and allowed.
 */
export async function runCalls(
  { home, rights }: PlanDependencies,
  scope: Scope,
  { calls, seconds, confirm }: { calls: PlannedCall[]; seconds?: number; confirm?: boolean },
): Promise<Reply> {
  const { person, language } = scope.turn;
  const rule = (args: PlannedCall): ReturnType<typeof rights.ruleOnService> =>
    rights.ruleOnService({ person, language, args, signal: scope.signal });
  const actions: Action[] = calls.map((args) => ({ name: 'call_service', args, confirm }));
  if (seconds && home.connected) {
    const starts = await Promise.all(calls.map(rule));
    const refusal = starts.find(({ verdict }) => verdict === 'refuse');
    const ends = endsOf(
      home,
      starts.flatMap(({ steps }) => steps),
    );
    if (refusal && calls.length === 1) return act(scope, actions);
    if (refusal) return { text: refusal.failure?.reply ?? t(language, 'plans:no_end'), status: 'failed' };
    const mayEnd =
      ends.length > 0 && (await Promise.all(ends.map(rule))).every(({ verdict }) => verdict !== 'refuse');
    if (!mayEnd) return { text: t(language, 'plans:no_end'), status: 'failed' };
    actions.push({ name: 'end_later', args: { seconds, calls: ends }, dependent: true });
  } else if (seconds) {
    return { text: t(language, 'plans:home_away'), status: 'failed' };
  }
  return act(scope, actions);
}

async function act(scope: Scope, actions: Action[]): Promise<Reply> {
  await scope.act(actions);
  return { text: '' };
}

/** On ends in off, even if it was on before. A setting goes back to what it was. */
function endsOf(home: Home, steps: Step[]): PlannedCall[] {
  const ends = steps.flatMap((step) => endOf(home, step));
  return groupBy(ends, ({ service, data }) => JSON.stringify([service, data])).map((alike) => ({
    ...callOf(alike[0]),
    entity_id: [...new Set(alike.map(({ entityId }) => entityId))],
  }));
}

function endOf(home: Home, step: Step): Step[] {
  const entity = home.entities.get(step.entityId);
  const inverse = services.get(step.service)?.inverse;
  const isPlain = Object.keys(step.data).length === 0 && !step.via;
  const restoring = entity && !(inverse && isPlain) ? stepsToReach(step.entityId, snapshotOf(entity)) : [];
  return restoring.length > 0 || !inverse
    ? restoring
    : [{ entityId: step.entityId, service: inverse, data: {} }];
}
