import { z } from 'zod';
import { carryOut } from '../../agent/carry-out.ts';
import type { Action, Scope } from '../../agent/feature.ts';
import { numberedList } from '../../agent/reply/lists.ts';
import { MINUTE } from '../../core/clock.ts';
import { escapeMarkdown } from '../../core/markdown.ts';
import type { Reply } from '../../core/reply.ts';
import { label, t } from '../../core/translate.ts';
import { repliedTo } from '../../core/turn.ts';
import type { Effects } from '../../db/effects.ts';
import { cancelling, type ListedPlan, listedPlans, plansMadeBy } from '../../db/plans-made.ts';
import { clockText, minutesOfDay } from '../../language/time/clock.ts';
import { readTime } from '../../language/time/find.ts';
import { namesHour, secondsOf } from '../../language/time/time-words.ts';
import { wordSpan } from '../../language/time/wording.ts';
import { keyOf, wordsOf } from '../../language/words.ts';
import { amendmentOf } from './amendments.ts';
import type { Selection } from './read/request.ts';
import type { Change } from './tools/changing.ts';
import type { PlanDependencies } from './tools/drafts.ts';
import { cancelData } from './tools/saving.ts';

const PER_PAGE = 20;
const MAX_CHOICES = 8;

/** The plans made by the last turn, which "cancel" takes back and "make that 8" changes for a while. */
export const JUST_MADE = 'plans.just_made';
const JUST_MADE_MS = 10 * MINUTE;
const justMade = z.object({ ids: z.array(z.string()), at: z.number() });

export type Dependencies = PlanDependencies & { effects: Effects };

async function listed(scope: Scope): Promise<ListedPlan[] | undefined> {
  const [outcome] = await scope.act([{ name: 'list_plans', args: {} }]);
  return listedPlans.safeParse(outcome?.data).data;
}

/** A page of plans, with a button to cancel each and one for the next page. */
export async function list(scope: Scope, offset = 0): Promise<Reply> {
  const { language } = scope.turn;
  const plans = await listed(scope);
  if (!plans?.length) return { text: plans ? t(language, 'plans:none') : '' };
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
  const found = plans.filter(
    ({ kind, plan, cancellable }) =>
      cancellable && which.kinds.some((each) => each === kind) && isCalled(plan, which.name, language),
  );
  if (found[0]) return use(found[0], found);
  const homeHasTimers =
    which.kinds.includes('timer') &&
    [...home.entities.values()].some(({ domain, exposed }) => domain === 'timer' && exposed);
  if (which.loose || homeHasTimers || (which.name && scope.model)) return undefined;
  return { text: t(language, plans.length > 0 ? 'plans:no_such' : 'plans:none') };
}

/** A plan is called by any of the words that it is listed with, and by its length or its hour. */
function isCalled(plan: string, name: string | undefined, language: string): boolean {
  if (!name) return true;
  const time = readTime(name) ?? {};
  const has = (words: string): boolean => ` ${keyOf(plan)} `.includes(` ${keyOf(words)} `);
  if (time.span) return has(wordSpan(secondsOf(time.span), language));
  if (namesHour(time)) return minutesOfDay(time).some((minutes) => has(clockText(minutes)));
  // Short words, such as "the", tell nothing apart.
  const telling = wordsOf(name).filter(({ text, unspaced }) => unspaced || text.length > 3);
  return has(name) || (telling.length > 0 && telling.every(({ text }) => has(text)));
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
      left: wordSpan(Math.max(1, seconds_left), language),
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
export async function spokenOf({ effects }: Dependencies, { turn, notes }: Scope): Promise<string[]> {
  const reply = repliedTo(turn.input);
  if (reply) {
    const recorded = reply.turn ? await effects.ofTurn(reply.turn.id) : [];
    return plansMadeBy(recorded.flatMap(({ outcome }) => outcome ?? []));
  }
  const made = notes.get(JUST_MADE, justMade);
  return made && turn.startedAt - made.at <= JUST_MADE_MS ? made.ids : [];
}

/** "Make that 8", "make it tomorrow". */
export async function amend(
  deps: Dependencies,
  scope: Scope,
  words: string,
  which?: Selection,
): Promise<Reply | undefined> {
  const move = async ([id, another]: string[]): Promise<Reply | undefined> => {
    const plan = id && !another ? await deps.plans.find(id) : undefined;
    const wanted = plan && amendmentOf(plan, words, deps);
    return wanted && carryOut(scope, changing(plan.id, wanted));
  };
  return which
    ? withSelected(deps, scope, which, (_first, all) => move(all.map(({ id }) => id)))
    : move(await spokenOf(deps, scope));
}
