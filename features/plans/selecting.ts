// Finds the stored plans that a sentence speaks of.
import { isDeepStrictEqual } from 'node:util';
import type { Feature, Scope } from '../../agent/feature.ts';
import type { Reply } from '../../core/reply.ts';
import { t } from '../../core/translate.ts';
import type { Effects } from '../../db/effects.ts';
import type { Plan, PlannedCall } from '../../db/plan.ts';
import { type ListedPlan, listedPlans } from '../../db/plans-made.ts';
import { termsOf } from '../../language/search/terms.ts';
import { clockText, minutesOfDay } from '../../language/time/clock.ts';
import { readTime } from '../../language/time/find.ts';
import { namesHour, secondsOf } from '../../language/time/time-words.ts';
import { wordSpan } from '../../language/time/wording.ts';
import { keyOf, wordsOf } from '../../language/words.ts';
import { dueDays } from './due-days.ts';
import type { Selection } from './read/request.ts';
import { spokenOf } from './spoken-of.ts';
import type { PlanDependencies } from './tools/drafts.ts';

export type Dependencies = PlanDependencies & { effects: Effects; features(): Feature[] };

export async function listed(scope: Scope): Promise<ListedPlan[] | undefined> {
  const [outcome] = await scope.act([{ name: 'list_plans', args: {} }]);
  return listedPlans.safeParse(outcome?.data).data;
}

/** Those that fit in all but name. */
export async function ofKind(
  deps: Dependencies,
  plans: ListedPlan[],
  which: Selection,
): Promise<ListedPlan[]> {
  const { kinds, only, due, calls } = which;
  const some = plans.filter(({ kind, total_seconds, works_devices }) => {
    const fits = { kitchen: total_seconds, telling: !works_devices, working: works_devices };
    return (!only || fits[only]) && kinds.some((each) => each === kind);
  });
  if (!due) return some;
  // Calling off a day must not leave on what is running.
  const ids = (await deps.plans.some(some.map(({ id }) => id)))
    .filter(
      ({ plan }) => !plan.ending && (!calls || givesOnly(plan, calls)) && dueDays(plan, due, deps).length > 0,
    )
    .map(({ plan }) => plan.id);
  return some.filter(({ id }) => ids.includes(id));
}

/** A plan that also does something else is not called off for one of its orders. */
function givesOnly(plan: Plan, calls: PlannedCall[]): boolean {
  const isNamed = ({ service, data }: PlannedCall, id: unknown): boolean =>
    calls.some(
      (call) =>
        call.service === service &&
        [call.entity_id].flat().includes(id) &&
        Object.entries(call.data ?? {}).every(([field, value]) =>
          isDeepStrictEqual(Object(data)[field], value),
        ),
    );
  return (
    plan.calls.length > 0 &&
    plan.calls.every((call) => [call.entity_id].flat().every((id) => isNamed(call, id)))
  );
}

/**
 * Beside one that counts down, "the timer" is not what was set for an hour of the day. Beside a kitchen timer, it is
 * not a device's either, unless that has just been set.
 */
function likeliest(found: ListedPlan[], { kinds, name, all }: Selection, recent: string[]): ListedPlan[] {
  if (name || all || kinds.join() !== 'timer') return found;
  const counting = found.filter(({ counts_down }) => counts_down);
  if (counting.some(({ total_seconds }) => total_seconds))
    return counting.filter(({ id, total_seconds }) => total_seconds || recent.includes(id));
  return counting.length > 0 ? counting : found;
}

/** The plans that each name means. None if any name means none, since half of a request is not done. */
function byName(plans: ListedPlan[], which: Selection, language: string): ListedPlan[][] {
  const called = (name?: string): ListedPlan[] => plans.filter(({ plan }) => isCalled(plan, name, language));
  const spared = (which.except ?? []).map(called);
  const named = called(which.name);
  const whole = plans.filter(
    (each) =>
      (named.includes(each) || which.devices?.some((name) => holds(each.plan, name))) &&
      !spared.flat().includes(each),
  );
  const groups = whole.length === 0 && which.names ? which.names.map(called) : [whole];
  return [...groups, ...spared].every(({ length }) => length > 0) ? groups : [];
}

/**
 * Does something with the plans that were spoken of. `isExact` if each name means one. With none, it passes if the
 * sentence may be about something else.
 */
export async function withSelected(
  deps: Dependencies,
  scope: Scope,
  which: Selection,
  use: (all: ListedPlan[], isExact: boolean) => Promise<Reply | undefined> | Reply,
): Promise<Reply | undefined> {
  const { language } = scope.turn;
  const plans = await listed(scope);
  if (!plans) return { text: '' };
  const own = await ofKind(
    deps,
    plans.filter(({ cancellable }) => cancellable),
    which,
  );
  const { ids, ends, shown = [] } = await spokenOf(deps, scope);
  const groups = byName(own, which, language).map((group) =>
    likeliest(group, which, [...ids, ...ends, ...shown]),
  );
  if (groups.length > 0)
    return use(
      [...new Set(groups.flat())],
      groups.every(({ length }) => length === 1),
    );
  const homeHasTimers =
    which.kinds.includes('timer') &&
    [...deps.home.entities.values()].some(({ domain, exposed }) => domain === 'timer' && exposed);
  if (which.loose || homeHasTimers || ((which.name || which.except) && scope.model)) return undefined;
  return { text: t(language, plans.length > 0 ? 'plans:no_such' : 'plans:none') };
}

function holds(plan: string, words: string): boolean {
  return ` ${keyOf(plan)} `.includes(` ${keyOf(words)} `);
}

/** A plan is called by any of the words that it is listed with, and by its length or its hour. */
export function isCalled(plan: string, name: string | undefined, language: string): boolean {
  if (!name) return true;
  const time = readTime(name) ?? {};
  const has = (words: string): boolean => holds(plan, words);
  if (time.span) return has(wordSpan(secondsOf(time.span), language));
  if (namesHour(time)) return minutesOfDay(time).some((minutes) => has(clockText(minutes)));
  // Words such as "the" tell nothing apart, but "cat" does.
  const telling = wordsOf(name).filter(
    ({ text, unspaced }) => unspaced || text.length > 3 || (text.length === 3 && termsOf(text).length > 0),
  );
  const hasStem = (word: string): boolean => termsOf(word).some((term) => termsOf(plan).includes(term));
  return has(name) || (telling.length > 0 && telling.every(({ text }) => has(text) || hasStem(text)));
}
