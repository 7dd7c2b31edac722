import type { Scope } from '../../agent/feature.ts';
import { DAY, MINUTE, SECOND } from '../../core/clock.ts';
import { derivedId } from '../../core/ids.ts';
import { hasExpired } from '../../core/person.ts';
import type { Reply } from '../../core/reply.ts';
import { capitalised, label, t } from '../../core/translate.ts';
import type { Due, Plan, PlannedCall } from '../../db/plan.ts';
import type { StateTest } from '../../home/conditions.ts';
import { wordMoment } from '../../language/time/wording.ts';
import { runCalls } from './calls.ts';
import { checkedState } from './tools/check.ts';
import type { PlanDependencies } from './tools/drafts.ts';
import { wordPlan, wordTest } from './wording.ts';

/** Later than this, the home may no longer be as the plan's owner pictured it. */
const GRACE_MS = 5 * MINUTE;
const HOME_WAIT_MS = 5 * SECOND;

/** A due plan's turn. Undefined says nothing. */
export async function fire(
  deps: PlanDependencies,
  { plan, dueAt }: Due,
  scope: Scope,
): Promise<Reply | undefined> {
  const { turn } = scope;
  turn.language = plan.language;
  if (plan.ending) return end(deps, plan, scope);
  if (hasExpired(turn.person, turn.startedAt)) {
    await deps.plans.cancel(plan.id);
    return undefined;
  }
  const reply =
    turn.startedAt - dueAt > GRACE_MS ? missed(plan, dueAt, scope) : await onTime(deps, plan, scope);
  return reply && { ...reply, private: plan.private };
}

function missed(plan: Plan, dueAt: number, { turn: { language, startedAt } }: Scope): Reply {
  const when = wordMoment(dueAt, language, startedAt, plan.zone);
  const isReminder = plan.calls.length === 0 && !plan.condition && plan.message;
  if (isReminder) return { text: t(language, 'plans:late_reminder', { when, message: plan.message ?? '' }) };
  return { text: t(language, 'plans:missed', { when, plan: wordPlan(plan, language, startedAt) }) };
}

async function onTime(deps: PlanDependencies, plan: Plan, scope: Scope): Promise<Reply | undefined> {
  const { home, rights } = deps;
  const { person, language, startedAt } = scope.turn;
  const { trigger, condition, calls, message } = plan;
  if (condition || calls.length > 0) await home.ready(HOME_WAIT_MS);
  // Even that it fired would tell of something that this person may no longer read.
  const watched = trigger.kind === 'state' ? home.entities.get(trigger.test.entityId) : undefined;
  if (trigger.kind === 'state' && !(watched && rights.sight(person)(watched))) return undefined;

  const met = !condition || (await holds(condition, scope));
  const about = (key: string): string => t(language, key, { plan: wordPlan(plan, language, startedAt) });
  if (met === undefined) return { text: about('plans:unchecked'), status: 'failed' };
  if (!met) return trigger.kind === 'at' ? { text: about('plans:not_met') } : undefined;

  const news =
    trigger.kind === 'state'
      ? wordTest(trigger.test, language, trigger.holdSeconds)
      : condition && wordTest(condition, language);
  const lines = [
    news && t(language, 'plans:news', { test: capitalised(news) }),
    message && t(language, 'plans:reminder', { message }),
  ].filter(Boolean);
  scope.ifResumed({ text: lines.join('\n\n'), private: plan.private });
  const done =
    calls.length > 0 ? await runCalls(deps, scope, { calls, seconds: plan.forSeconds }) : { text: '' };
  return { ...done, text: [...lines, done.text].filter(Boolean).join('\n\n') };
}

/** Undefined when it cannot be told. */
async function holds({ entityId, is, above, below }: StateTest, scope: Scope): Promise<boolean | undefined> {
  const [outcome] = await scope.act([{ name: 'check_state', args: { entityId, is, above, below } }]);
  return checkedState.safeParse(outcome?.data).data?.passes;
}

/**
 * What cannot be reached is tried again each minute, so that a heater is not left on because Home
 * Assistant was away. Only what was never sent is retried, and only the first delay is reported.
 */
async function end({ home, plans }: PlanDependencies, plan: Plan, scope: Scope): Promise<Reply> {
  const { preauthorised = false, since = 0 } = plan.ending ?? {};
  const { language, startedAt, id } = scope.turn;
  await home.ready(HOME_WAIT_MS);
  const isReachable = ({ entity_id }: PlannedCall): boolean =>
    home.connected && home.entities.get(String(entity_id))?.state !== 'unavailable';
  const [ready, waiting] = [plan.calls.filter(isReachable), plan.calls.filter((call) => !isReachable(call))];

  const givesUp = startedAt - since > DAY;
  if (waiting.length > 0 && !givesUp) {
    const at = startedAt + MINUTE;
    await plans.add(
      { ...plan, id: derivedId(id), trigger: { kind: 'at', at }, calls: waiting },
      { dueAt: at },
    );
  }
  await scope.act(ready.map((args) => ({ name: 'call_service', args, preauthorised })));

  const isRetry = plan.trigger.kind === 'at' && plan.trigger.at !== since;
  if (waiting.length === 0 || (isRetry && !givesUp)) return { text: '' };
  const what = plan.summaries.join(label(language, 'plans:and'));
  return { text: t(language, givesUp ? 'plans:gave_up' : 'plans:retrying', { what }), status: 'failed' };
}
