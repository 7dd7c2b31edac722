import { carryOut } from '../../agent/carry-out.ts';
import type { Action, Scope } from '../../agent/feature.ts';
import { numberedList, paragraphs } from '../../agent/reply/lists.ts';
import { HOUR, MINUTE, SECOND } from '../../core/clock.ts';
import { escapeMarkdown } from '../../core/markdown.ts';
import type { Reply } from '../../core/reply.ts';
import { label, t } from '../../core/translate.ts';
import { repliedTo } from '../../core/turn.ts';
import type { Plan } from '../../db/plan.ts';
import { cancelling, type ListedPlan } from '../../db/plans-made.ts';
import { numberIn } from '../../language/numbers.ts';
import { readTime } from '../../language/time/find.ts';
import { secondsOf } from '../../language/time/time-words.ts';
import { wordSpan } from '../../language/time/wording.ts';
import { amendmentOf, shiftOf, splitOf } from './amendments.ts';
import { dueDays, outlasts } from './due-days.ts';
import type { Deed, Request, Selection } from './read/request.ts';
import { type Dependencies, isCalled, listed, ofKind, withSelected } from './selecting.ts';
import { noteShown, spokenOf } from './spoken-of.ts';
import { again, justRung } from './told.ts';
import type { Change } from './tools/changing.ts';
import { cancelData } from './tools/saving.ts';

const PER_PAGE = 20;
const MAX_CHOICES = 8;
/** For this long, "2 more minutes" is about what has rung, and not about a timer that is still running. */
const JUST_RUNG_MS = 5 * MINUTE;

/** A page of plans, with a button to cancel each and one for the next page. Only all of them can be paged through. */
export async function list(deps: Dependencies, scope: Scope, offset = 0, which?: Selection): Promise<Reply> {
  const { language } = scope.turn;
  const plans = await listed(scope);
  if (!plans?.length) return { text: plans ? t(language, 'plans:none') : '' };
  const some = which ? await ofKind(deps, plans, which) : plans;
  if (some.length === 0) return { text: t(language, which?.due ? 'plans:nothing_due' : 'plans:no_such') };
  if (some.length < plans.length && some.length <= PER_PAGE) {
    const page = withCancels(t(language, 'plans:list'), some, 0, language);
    return { ...page, text: paragraphs(page.text, t(language, 'plans:the_rest')) };
  }
  const first = offset < plans.length ? offset : 0;
  const page = withCancels(t(language, 'plans:list'), plans, first, language);
  const more = { label: label(language, 'plans:more'), data: `plans:${first + PER_PAGE}` };
  return first + PER_PAGE < plans.length ? { ...page, buttons: [...(page.buttons ?? []), [more]] } : page;
}

function withCancels(heading: string, plans: ListedPlan[], offset: number, language: string): Reply {
  const items = plans.slice(offset, offset + PER_PAGE).map((each) => ({
    text: escapeMarkdown(each.plan),
    data: each.cancellable ? cancelData(each) : undefined,
  }));
  return numberedList(heading, items, offset, (number) => label(language, 'plans:cancel_number', { number }));
}

export function cancel(deps: Dependencies, scope: Scope, which: Selection): Promise<Reply | undefined> {
  const { language } = scope.turn;
  return withSelected(deps, scope, which, (all, isExact) => {
    if (isExact) return carryOut(scope, ...all.map(({ id }) => cancelling(id)));
    if (which.all) return carryOut(scope, { name: 'cancel_plans', args: { ids: all.map(({ id }) => id) } });
    return withCancels(t(language, 'plans:which'), all, 0, language);
  });
}

export function show(deps: Dependencies, scope: Scope, which: Selection): Promise<Reply | undefined> {
  return withSelected(deps, scope, which, (all) => ({
    text: all
      .slice(0, PER_PAGE)
      .map(({ plan }) => escapeMarkdown(plan))
      .join('\n'),
  }));
}

export function timeLeft(deps: Dependencies, scope: Scope, which: Selection): Promise<Reply | undefined> {
  const { language } = scope.turn;
  const line = ({ plan, seconds_left = 0 }: ListedPlan): string =>
    t(language, 'plans:left', {
      left: wordSpan(
        seconds_left * SECOND > HOUR ? Math.round(seconds_left / 60) * 60 : Math.max(1, seconds_left),
        language,
      ),
      plan: escapeMarkdown(plan),
    });
  return withSelected(deps, scope, which, (all) => {
    noteShown(
      all.map(({ id }) => id),
      scope,
    );
    return { text: all.slice(0, PER_PAGE).map(line).join('\n') };
  });
}

/** "Cancel it", after hearing how long is left. The end of a timed action goes only by its button, as ever. */
export async function cancelShown(scope: Scope, ids: string[]): Promise<Reply | undefined> {
  const shown = ((await listed(scope)) ?? []).filter(({ id }) => ids.includes(id));
  const [first, another] = shown;
  if (first?.total_seconds && !another) return carryOut(scope, cancelling(first.id));
  return first && withCancels(t(scope.turn.language, 'plans:which'), shown, 0, scope.turn.language);
}

/** The answer carries out the action of the plan that is picked. */
function askWhich(
  scope: Scope,
  plans: ListedPlan[],
  actionFor: (id: string) => Action | undefined,
): Promise<Reply> {
  const offered = plans.slice(0, MAX_CHOICES);
  return scope.ask({
    text: t(scope.turn.language, 'plans:which_plan'),
    choices: offered.map(({ id, plan }) => ({ label: plan, value: id })),
    resume: { actions: Object.fromEntries(offered.map(({ id }) => [id, actionFor(id)])) },
  });
}

/** A repeat leaves those days out, and what happens only then is cancelled. */
export async function skip(
  deps: Dependencies,
  scope: Scope,
  { due, which }: Extract<Request, { kind: 'skip' }>,
): Promise<Reply | undefined> {
  const skipping = async (ids: string[]): Promise<Map<string, Action>> =>
    new Map(
      (await deps.plans.some(ids)).flatMap(({ plan }): [string, Action][] => {
        const days = dueDays(plan, due, deps);
        const action = outlasts(plan, days, deps) ? changing(plan.id, { skip: days }) : cancelling(plan.id);
        return days.length > 0 ? [[plan.id, action]] : [];
      }),
    );
  if (!which) {
    const actions = await skipping((await spokenOf(deps, scope)).ids);
    return actions.size > 0 ? carryOut(scope, ...actions.values()) : undefined;
  }
  return withSelected(deps, scope, { ...which, due }, async (all, isExact) => {
    const actions = await skipping(all.map(({ id }) => id));
    return isExact || which.all || which.name || which.calls
      ? carryOut(scope, ...actions.values())
      : askWhich(scope, all, (id) => actions.get(id));
  });
}

function changing(id: string, change: Change): Action {
  return { name: 'change_plan', args: { id, ...change } };
}

export function change(
  deps: Dependencies,
  scope: Scope,
  which: Selection,
  wanted: Change,
): Promise<Reply | undefined> {
  const { add_seconds: more = 0 } = wanted;
  const rung = more > 0 ? justRung(scope, which.name ? HOUR : JUST_RUNG_MS) : undefined;
  if (rung && (rung.timer || which.loose) && isCalled(rung.message ?? '', which.name, scope.turn.language))
    return carryOut(scope, again(rung, more));
  return withSelected(deps, scope, which, (found) => {
    // Only a kitchen timer can be paused, so beside one the others are no choice.
    const countdowns = found.filter(({ total_seconds }) => total_seconds);
    const all = wanted.paused !== undefined && countdowns.length > 0 ? countdowns : found;
    if (all.length === 1 || which.all) return carryOut(scope, ...all.map(({ id }) => changing(id, wanted)));
    return askWhich(scope, all, (id) => changing(id, wanted));
  });
}

const SERVICES = {
  on: /^(?:turn_on|open_\w+|media_play)$/,
  off: /^(?:turn_off|close_\w+|media_pause|media_stop)$/,
};

function does({ calls, message }: Plan, deed: Deed): boolean {
  if (deed === 'remind') return calls.length === 0 && !!message;
  return calls.length > 0 && calls.every(({ service }) => SERVICES[deed].test(String(service)));
}

/** "Don't turn it off after all". "Don't turn it on" must not cancel the end of what is already running. */
export async function callOff(deps: Dependencies, scope: Scope, deed: Deed): Promise<Reply | undefined> {
  const { ids, ends } = await spokenOf(deps, scope);
  const plans = (await deps.plans.some([...ids, ...ends])).filter(({ plan }) => does(plan, deed));
  return plans.length > 0 ? carryOut(scope, ...plans.map(({ plan }) => cancelling(plan.id))) : undefined;
}

/** "Make that 8", "make it tomorrow", "push it back an hour". */
export async function amend(
  deps: Dependencies,
  scope: Scope,
  request: Extract<Request, { kind: 'amend' }>,
): Promise<Reply | undefined> {
  const { words, which, shift } = request;
  const move = async (ids: string[]): Promise<Map<string, Action[]>> =>
    new Map((await deps.plans.some(ids)).map(({ plan }) => [plan.id, amending(deps, plan, request)]));
  const moveOne = async (ids: string[]): Promise<Reply | undefined> => {
    const [actions = []] = ids.length === 1 ? (await move(ids)).values() : [];
    return actions.length > 0 ? carryOut(scope, ...actions) : undefined;
  };
  if (which)
    return withSelected(deps, scope, which, async (all) => {
      const ids = all.map(({ id }) => id);
      const actions = await move(ids);
      const able = all.filter(({ id }) => actions.get(id)?.length === 1);
      return all.length > 1 && able.length > 0
        ? askWhich(scope, able, (id) => actions.get(id)?.[0])
        : moveOne(ids);
    });
  const { ids, ends } = await spokenOf(deps, scope);
  const isQuoted = ids.length > 0 && repliedTo(scope.turn.input);
  const rung = shift === 1 && !isQuoted ? justRung(scope, HOUR) : undefined;
  if (rung) return carryOut(scope, again(rung, secondsOf(readTime(words)?.span ?? {})));
  // Of a timed action that has begun, only a length is plainly about its end.
  return moveOne(ids.length === 0 && !shift && readTime(words)?.span ? ends : ids);
}

function amending(
  deps: Dependencies,
  plan: Plan,
  { words, terse, shift }: Extract<Request, { kind: 'amend' }>,
): Action[] {
  // After "heating on for an hour", the number in "no, 21" is no length.
  if (terse && plan.calls.length > 0 && numberIn(words) !== undefined) return [];
  const split = splitOf(plan, words, deps);
  if (split)
    return split.map((args, at) =>
      at === 0 ? changing(plan.id, args) : { name: 'schedule', args, dependent: true },
    );
  const wanted = shift ? shiftOf(plan, words, shift, deps) : amendmentOf(plan, words, deps);
  return wanted ? [changing(plan.id, wanted)] : [];
}
