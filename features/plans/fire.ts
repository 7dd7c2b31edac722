import { z } from 'zod';
import type { Scope } from '../../agent/feature.ts';
import { DAY, MINUTE, SECOND } from '../../core/clock.ts';
import type { Entity, Home } from '../../core/home.ts';
import { derivedId } from '../../core/ids.ts';
import { hasExpired } from '../../core/person.ts';
import type { Reply } from '../../core/reply.ts';
import { capitalised, label, listOf, t } from '../../core/translate.ts';
import type { Due, Happening, Plan, PlannedCall, WatchTrigger } from '../../db/plan.ts';
import { type Condition, mayTest, testsIn } from '../../home/conditions.ts';
import { isOffline } from '../../home/kinds/states.ts';
import { wordMoment, wordSpan } from '../../language/time/wording.ts';
import { runCalls } from './calls.ts';
import { isAsLeft, isBack } from './ends.ts';
import { storeOnCommit } from './retries.ts';
import { tellChat } from './told.ts';
import { checkedState } from './tools/check.ts';
import type { PlanDependencies } from './tools/drafts.ts';
import { wordNews } from './watches/wording.ts';
import { wordPlan } from './wording.ts';

/** Later than this, the home may no longer be as the plan's owner pictured it. */
export const GRACE_MS = 5 * MINUTE;
const HOME_WAIT_MS = 5 * SECOND;
/** An event that carries a message is a reminder for someone else, and like one's own is better late than never. */
const wordForOthers = z.object({ name: z.string(), payload: z.looseObject({ message: z.string() }) });

/** A due plan's turn. Undefined says nothing. */
export async function fire(deps: PlanDependencies, due: Due, scope: Scope): Promise<Reply | undefined> {
  const { plan } = due;
  const { turn } = scope;
  turn.language = plan.language;
  if (plan.ending) return end(deps, plan, scope);
  if (hasExpired(turn.person, turn.startedAt)) {
    await deps.plans.cancel(plan.id);
    return undefined;
  }
  const dueAt = plan.retrying && plan.trigger.kind === 'at' ? plan.trigger.at : due.dueAt;
  const isLate = turn.startedAt - dueAt > GRACE_MS;
  const reply = isLate ? missed(plan, dueAt, scope) : await onTime(deps, { ...due, dueAt }, scope);
  return reply && { ...reply, private: plan.private };
}

function messageOf({ message, countdownSeconds, name }: Plan, language: string): string | undefined {
  if (!countdownSeconds) return message;
  const span = wordSpan(countdownSeconds, language);
  return label(language, name ? 'plans:named_timer_up' : 'plans:timer_up', { span, name: name ?? '' });
}

function missed(plan: Plan, dueAt: number, scope: Scope): Reply | undefined {
  const { language, startedAt, conversation } = scope.turn;
  const when = wordMoment(dueAt, language, startedAt, plan.zone);
  const word = wordForOthers.safeParse(plan.event).data;
  if (word && !plan.condition) {
    const message = label(language, 'plans:late_message', { when, message: word.payload.message });
    scope.enqueue({
      conversation,
      input: { kind: 'event', name: word.name, payload: { ...word.payload, message } },
    });
    return undefined;
  }
  const message = plan.calls.length === 0 && !plan.condition && !plan.retrying && messageOf(plan, language);
  if (message && plan.trigger.kind !== 'state')
    return { text: t(language, 'plans:late_reminder', { when, message }) };
  const text = t(language, plan.retrying ? 'plans:never_back' : 'plans:missed', {
    when,
    plan: wordPlan(plan, language, startedAt),
  });
  return { text, status: plan.retrying ? 'failed' : undefined };
}

async function onTime(deps: PlanDependencies, due: Due, scope: Scope): Promise<Reply | undefined> {
  const { plan } = due;
  const { language, startedAt, conversation } = scope.turn;
  const { trigger, condition, calls, event } = plan;
  const watch = trigger.kind === 'state' ? trigger : undefined;
  if ((condition || calls.length > 0) && !(await isHomeUp(deps, plan))) return putOff(deps, due, scope);
  const happened = watch ? visible(deps, watch, due.happened, scope) : [];
  if (watch && happened.length === 0) return undefined;

  const checked = condition && (await check(condition, scope));
  const about = (key: string): string =>
    t(language, key, { plan: wordPlan(plan, language, startedAt), readings: checked?.readings ?? '' });
  if (condition && checked?.passes === undefined) return { text: about('plans:unchecked'), status: 'failed' };
  // A watch's condition held when it happened, which is what counts.
  if (checked?.passes === false && !watch)
    return trigger.kind === 'at' ? { text: about('plans:not_met') } : undefined;
  if (event) {
    scope.enqueue({ conversation, input: { kind: 'event', ...event } });
    return undefined;
  }

  const message = messageOf(plan, language);
  const news = watch ? wordNews(watch, happened, language, plan.zone) : checked ? [checked.readings] : [];
  const lines = [
    news.map((line) => t(language, 'plans:news', { test: capitalised(line) })).join('\n'),
    message && t(language, 'plans:reminder', { message }),
  ];
  const said = (...more: (string | undefined)[]): string => [...lines, ...more].filter(Boolean).join('\n\n');
  scope.ifResumed({ text: said(), private: plan.private });
  if (calls.length === 0 && !plan.private) {
    const tests = happened.flatMap(({ part }) => testsIn(watch?.anyOf[part] ?? { all: [] }));
    const ids = [...tests, ...(condition && !watch ? testsIn(condition) : [])].map(
      ({ entityId }) => entityId,
    );
    tellChat(plan, ids, message, scope);
  }
  const done =
    calls.length > 0 ? await runCalls(deps, scope, { calls, seconds: plan.forSeconds }) : { text: '' };
  return { ...done, text: said(done.text, watch?.camera && (await picture(watch.camera, scope))) };
}

/** Even that it fired would tell of something that this person may no longer read. */
function visible(
  { home, rights }: PlanDependencies,
  { anyOf }: WatchTrigger,
  happened: Happening[] = [{ part: 0 }],
  { turn }: Scope,
): Happening[] {
  const sight = rights.sight(turn.person);
  return happened.filter(({ part }) =>
    testsIn(anyOf[part] ?? { all: [] }).every((test) => {
      const entity = home.entities.get(test.entityId);
      return entity && mayTest(test, entity, sight);
    }),
  );
}

/** The picture goes with the reply. Returns what to say if there is none. */
async function picture(
  { id, name }: { id: string; name: string },
  scope: Scope,
): Promise<string | undefined> {
  const [outcome] = await scope.act([{ name: 'camera_snapshot', args: { entity_id: id } }]);
  return outcome?.failure && t(scope.turn.language, 'home:no_picture', { name });
}

async function check(
  condition: Condition,
  scope: Scope,
): Promise<{ passes?: boolean; readings: string } | undefined> {
  const [outcome] = await scope.act([{ name: 'check_state', args: { condition } }]);
  return checkedState.safeParse(outcome?.data).data;
}

/** For a while after a restart, Home Assistant shows what it has not yet loaded as `restored`. */
async function isHomeUp({ home }: PlanDependencies, { calls, condition }: Plan): Promise<boolean> {
  const tested = condition ? testsIn(condition).map(({ entityId }) => entityId) : [];
  const ids = [...calls.flatMap(({ entity_id }) => entity_id), ...tested];
  return (
    (await home.ready(HOME_WAIT_MS)) && !ids.some((id) => home.entities.get(String(id))?.attributes.restored)
  );
}

/** Nothing was sent, so it is safe to try again. The scheduler holds it until the home is back or it is late. */
function putOff({ clock }: PlanDependencies, { plan, dueAt }: Due, scope: Scope): Reply | undefined {
  const { turn } = scope;
  const again: Plan = { ...plan, id: derivedId(turn.id), trigger: { kind: 'at', at: dueAt }, retrying: true };
  storeOnCommit({ plan: again, dueAt: clock.now() + (plan.retrying ? HOME_WAIT_MS : 0) }, scope);
  const about = { plan: wordPlan(plan, turn.language, turn.startedAt) };
  return plan.retrying ? undefined : { text: t(turn.language, 'plans:put_off', about) };
}

/**
 * What cannot be reached is tried again each minute, so that a heater is not left on because Home
 * Assistant was away. Only what was never sent is retried, and only the first delay is reported.
 */
async function end({ home }: PlanDependencies, plan: Plan, scope: Scope): Promise<Reply> {
  const { preauthorised = false, since = 0 } = plan.ending ?? {};
  const { language, startedAt, id } = scope.turn;
  await home.ready(HOME_WAIT_MS);
  const { ready, waiting, changed } = sortCalls(plan, home);

  const givesUp = startedAt - since > DAY;
  if (waiting.length > 0 && !givesUp) {
    const at = startedAt + MINUTE;
    const again: Plan = { ...plan, id: derivedId(id), trigger: { kind: 'at', at }, calls: waiting };
    storeOnCommit({ plan: again, dueAt: at }, scope);
  }
  await scope.act(ready.map((args) => ({ name: 'call_service', args, preauthorised })));

  const isRetry = plan.trigger.kind === 'at' && plan.trigger.at !== since;
  const isStuck = waiting.length > 0 && (!isRetry || givesUp);
  const what = plan.summaries.join(label(language, 'plans:and'));
  const names = listOf(language, [...new Set(changed.map(({ name }) => name))]);
  const lines = [
    names && t(language, 'plans:changed_since', { names }),
    isStuck && t(language, givesUp ? 'plans:gave_up' : 'plans:retrying', { what }),
  ];
  return { text: lines.filter(Boolean).join('\n\n'), status: isStuck ? 'failed' : undefined };
}

/** A later change, by anyone, stands. */
function sortCalls(
  plan: Plan,
  home: Home,
): { ready: PlannedCall[]; waiting: PlannedCall[]; changed: Entity[] } {
  const sorted: ReturnType<typeof sortCalls> = { ready: [], waiting: [], changed: [] };
  for (const call of plan.calls) {
    const entity = home.entities.get(String(call.entity_id));
    if (!home.connected || entity?.state === 'unavailable') sorted.waiting.push(call);
    else if (!entity || isOffline(entity.state) || isAsLeft(plan, entity)) sorted.ready.push(call);
    else if (!isBack(plan, entity)) sorted.changed.push(entity);
  }
  return sorted;
}
