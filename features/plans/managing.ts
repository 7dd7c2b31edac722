import { z } from 'zod';
import { carryOut } from '../../agent/carry-out.ts';
import type { Action, Feature, Scope } from '../../agent/feature.ts';
import { numberedList, paragraphs } from '../../agent/reply/lists.ts';
import { HOUR, MINUTE, SECOND } from '../../core/clock.ts';
import { escapeMarkdown } from '../../core/markdown.ts';
import type { Reply } from '../../core/reply.ts';
import { label, t } from '../../core/translate.ts';
import { repliedTo } from '../../core/turn.ts';
import type { Effects } from '../../db/effects.ts';
import type { Plan } from '../../db/plan.ts';
import { cancelling, endsMadeBy, type ListedPlan, listedPlans, plansMadeBy } from '../../db/plans-made.ts';
import { numberIn } from '../../language/numbers.ts';
import { termsOf } from '../../language/search/terms.ts';
import { clockText, minutesOfDay } from '../../language/time/clock.ts';
import { readTime } from '../../language/time/find.ts';
import { namesHour, secondsOf } from '../../language/time/time-words.ts';
import { wordSpan } from '../../language/time/wording.ts';
import { keyOf, wordsOf } from '../../language/words.ts';
import { amendmentOf } from './amendments.ts';
import type { Deed, Request, Selection } from './read/request.ts';
import type { Change } from './tools/changing.ts';
import type { PlanDependencies } from './tools/drafts.ts';
import { cancelData } from './tools/saving.ts';

const PER_PAGE = 20;
const MAX_CHOICES = 8;

/** The plans made by the last turn, which "cancel" takes back and "make that 8" changes for a while. */
export const JUST_MADE = 'plans.just_made';
const JUST_MADE_MS = 10 * MINUTE;
const justMade = z.object({
  ids: z.array(z.string()),
  /** The ends of timed actions, which only "don't turn it off" takes back. */
  ends: z.array(z.string()).default([]),
  at: z.number(),
});

export type Dependencies = PlanDependencies & { effects: Effects; features(): Feature[] };

async function listed(scope: Scope): Promise<ListedPlan[] | undefined> {
  const [outcome] = await scope.act([{ name: 'list_plans', args: {} }]);
  return listedPlans.safeParse(outcome?.data).data;
}

/** A page of plans, with a button to cancel each and one for the next page. Only all of them can be paged through. */
export async function list(scope: Scope, offset = 0, which?: Selection): Promise<Reply> {
  const { language } = scope.turn;
  const plans = await listed(scope);
  if (!plans?.length) return { text: plans ? t(language, 'plans:none') : '' };
  const some = which ? plans.filter((plan) => isOfKind(plan, which)) : plans;
  if (some.length === 0) return { text: t(language, 'plans:no_such') };
  if (some.length < plans.length && some.length <= PER_PAGE) {
    const page = withCancels(t(language, 'plans:list'), some, 0, language);
    return { ...page, text: paragraphs(page.text, t(language, 'plans:the_rest')) };
  }
  const first = offset < plans.length ? offset : 0;
  const page = withCancels(t(language, 'plans:list'), plans, first, language);
  const more = { label: label(language, 'plans:more'), data: `plans:${first + PER_PAGE}` };
  return first + PER_PAGE < plans.length ? { ...page, buttons: [...(page.buttons ?? []), [more]] } : page;
}

function isOfKind({ kind, total_seconds, works_devices }: ListedPlan, { kinds, only }: Selection): boolean {
  const fits = only === 'kitchen' ? total_seconds : only !== 'telling' || !works_devices;
  return !!fits && kinds.some((each) => each === kind);
}

/** Beside one that counts down, "the timer" is not what was set for an hour of the day. */
function likeliest(found: ListedPlan[], { kinds, name, all }: Selection): ListedPlan[] {
  const counting = found.filter(({ counts_down }) => counts_down);
  return !name && !all && kinds.join() === 'timer' && counting.length > 0 ? counting : found;
}

function withCancels(heading: string, plans: ListedPlan[], offset: number, language: string): Reply {
  const items = plans.slice(offset, offset + PER_PAGE).map((each) => ({
    text: escapeMarkdown(each.plan),
    data: each.cancellable ? cancelData(each) : undefined,
  }));
  return numberedList(heading, items, offset, (number) => label(language, 'plans:cancel_number', { number }));
}

/** Does something with the plans that were spoken of. With none, it passes if the sentence may be about something else. */
async function withSelected(
  { home }: Dependencies,
  scope: Scope,
  which: Selection,
  use: (first: ListedPlan, all: ListedPlan[]) => Promise<Reply | undefined> | Reply,
): Promise<Reply | undefined> {
  const { language } = scope.turn;
  const plans = await listed(scope);
  if (!plans) return { text: '' };
  const isNamed = ({ plan }: ListedPlan): boolean =>
    isCalled(plan, which.name, language) || !!which.devices?.some((name) => holds(plan, name));
  const found = likeliest(
    plans.filter((plan) => plan.cancellable && isOfKind(plan, which) && isNamed(plan)),
    which,
  );
  if (found[0]) return use(found[0], found);
  const homeHasTimers =
    which.kinds.includes('timer') &&
    [...home.entities.values()].some(({ domain, exposed }) => domain === 'timer' && exposed);
  if (which.loose || homeHasTimers || (which.name && scope.model)) return undefined;
  return { text: t(language, plans.length > 0 ? 'plans:no_such' : 'plans:none') };
}

function holds(plan: string, words: string): boolean {
  return ` ${keyOf(plan)} `.includes(` ${keyOf(words)} `);
}

/** A plan is called by any of the words that it is listed with, and by its length or its hour. */
function isCalled(plan: string, name: string | undefined, language: string): boolean {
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

export function cancel(deps: Dependencies, scope: Scope, which: Selection): Promise<Reply | undefined> {
  const { language } = scope.turn;
  return withSelected(deps, scope, which, (first, all) => {
    if (all.length === 1) return carryOut(scope, cancelling(first.id));
    if (which.all) return carryOut(scope, { name: 'cancel_plans', args: { ids: all.map(({ id }) => id) } });
    return withCancels(t(language, 'plans:which'), all, 0, language);
  });
}

export function show(deps: Dependencies, scope: Scope, which: Selection): Promise<Reply | undefined> {
  return withSelected(deps, scope, which, (_first, all) => ({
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
  return withSelected(deps, scope, which, (_first, all) => ({
    text: all.slice(0, PER_PAGE).map(line).join('\n'),
  }));
}

export function changing(id: string, change: Change): Action {
  return { name: 'change_plan', args: { id, ...change } };
}

export function change(
  deps: Dependencies,
  scope: Scope,
  which: Selection,
  wanted: Change,
): Promise<Reply | undefined> {
  return withSelected(deps, scope, which, (_first, found) => {
    // Only a kitchen timer can be paused, so beside one the others are no choice.
    const countdowns = found.filter(({ total_seconds }) => total_seconds);
    const all = wanted.paused !== undefined && countdowns.length > 0 ? countdowns : found;
    if (all.length === 1 || which.all) return carryOut(scope, ...all.map(({ id }) => changing(id, wanted)));
    const choices = all.slice(0, MAX_CHOICES).map(({ id, plan }) => ({ label: plan, value: id }));
    return scope.ask({
      text: t(scope.turn.language, 'plans:which_plan'),
      choices,
      resume: { change: wanted },
    });
  });
}

/** What "that" is: the plans that the quoted message set up, and never a newer one in their place. Or else the last turn's. */
export async function spokenOf(
  { effects }: Dependencies,
  { turn, notes }: Scope,
): Promise<{ ids: string[]; ends: string[] }> {
  const reply = repliedTo(turn.input);
  if (reply) {
    const recorded = reply.turn ? await effects.ofTurn(reply.turn.id) : [];
    const outcomes = recorded.flatMap(({ outcome }) => outcome ?? []);
    return { ids: plansMadeBy(outcomes), ends: endsMadeBy(outcomes) };
  }
  const made = notes.get(JUST_MADE, justMade);
  return made && turn.startedAt - made.at <= JUST_MADE_MS ? made : { ids: [], ends: [] };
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

/** "Make that 8", "make it tomorrow". */
export async function amend(
  deps: Dependencies,
  scope: Scope,
  { words, which, terse }: Extract<Request, { kind: 'amend' }>,
): Promise<Reply | undefined> {
  const move = async ([id, another]: string[]): Promise<Reply | undefined> => {
    const plan = id && !another ? await deps.plans.find(id) : undefined;
    // After "heating on for an hour", the number in "no, 21" is no length.
    if (terse && plan?.calls.length && numberIn(words) !== undefined) return undefined;
    const wanted = plan && amendmentOf(plan, words, deps);
    return wanted && carryOut(scope, changing(plan.id, wanted));
  };
  return which
    ? withSelected(deps, scope, which, (_first, all) => move(all.map(({ id }) => id)))
    : move((await spokenOf(deps, scope)).ids);
}
