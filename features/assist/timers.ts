import { z } from 'zod';
import { carryOut } from '../../agent/carry-out.ts';
import type { Action, Feature, Scope } from '../../agent/feature.ts';
import { escapeMarkdown } from '../../core/markdown.ts';
import type { Reply } from '../../core/reply.ts';
import { t } from '../../core/translate.ts';
import { cancelling, type ListedPlan, listedPlans } from '../../db/plans-made.ts';
import { wordSpan } from '../../language/time/wording.ts';
import { keyOf } from '../../language/words.ts';
import type { Intent, Slots } from './recognise.ts';

const MAX_CHOICES = 8;

/** A call that lacks only the timer's id. */
const pending = z.object({ name: z.string(), args: z.record(z.string(), z.unknown()) });
type Pending = z.infer<typeof pending>;

export function secondsIn({ hours = 0, minutes = 0, seconds = 0 }: Slots): number {
  return Math.round(hours * 3600 + minutes * 60 + seconds);
}

function changeFor({ name, slots }: Intent): Pending | undefined {
  const change = (args: Pending['args']): Pending => ({ name: 'change_plan', args });
  return new Map([
    ['HassCancelTimer', { name: 'cancel_plan', args: {} }],
    ['HassPauseTimer', change({ paused: true })],
    ['HassUnpauseTimer', change({ paused: false })],
    ['HassIncreaseTimer', change({ add_seconds: secondsIn(slots) })],
    ['HassDecreaseTimer', change({ add_seconds: -secondsIn(slots) })],
  ]).get(name);
}

function applied({ name, args }: Pending, id: string): Action {
  return { name, args: { ...args, id } };
}

/** How to do what an intent asks of kitchen timers. They belong to a person, so a room picks none out. */
export function timerWork(intent: Intent): ((scope: Scope) => Promise<Reply>) | undefined {
  const { name, slots } = intent;
  if (slots.conversation_command) return undefined;
  if (name === 'HassStartTimer')
    return (scope) =>
      carryOut(scope, { name: 'start_timer', args: { seconds: secondsIn(slots), name: slots.name } });
  if (name === 'HassTimerStatus')
    return (scope) => withTimers(slots, scope, (found) => timeLeft(found, scope));
  if (slots.area) return undefined;
  if (name === 'HassCancelAllTimers')
    return (scope) => withTimers(slots, scope, (found) => cancelAll(found, scope));
  const change = changeFor(intent);
  return change && ((scope) => withTimers(slots, scope, (found) => changeOne(found, change, scope)));
}

async function withTimers(
  slots: Slots,
  scope: Scope,
  use: (found: ListedPlan[]) => Promise<Reply> | Reply,
): Promise<Reply> {
  const [outcome] = await scope.act([{ name: 'list_plans', args: {} }]);
  const plans = listedPlans.safeParse(outcome?.data).data;
  if (!plans) return { text: '' };
  const length = secondsIn({
    hours: slots.start_hours,
    minutes: slots.start_minutes,
    seconds: slots.start_seconds,
  });
  const found = plans
    .filter(({ kind, cancellable }) => kind === 'timer' && cancellable)
    .filter(({ total_seconds }) => !length || total_seconds === length)
    .filter(({ plan }) => !slots.name || ` ${keyOf(plan)} `.includes(` ${keyOf(slots.name)} `));
  if (found.length > 0) return use(found);
  return { text: t(scope.turn.language, plans.length > 0 ? 'plans:no_such' : 'plans:none') };
}

function timeLeft(found: ListedPlan[], { turn: { language } }: Scope): Reply {
  const lines = found.map(({ plan, seconds_left = 0 }) =>
    t(language, 'plans:left', {
      left: wordSpan(Math.max(1, seconds_left), language),
      plan: escapeMarkdown(plan),
    }),
  );
  return { text: lines.join('\n') };
}

function cancelAll(found: ListedPlan[], scope: Scope): Promise<Reply> {
  return carryOut(scope, ...found.map(({ id }) => cancelling(id)));
}

function changeOne(found: ListedPlan[], change: Pending, scope: Scope): Promise<Reply> {
  if (found.length === 1) return carryOut(scope, ...found.map(({ id }) => applied(change, id)));
  const choices = found.slice(0, MAX_CHOICES).map(({ id, plan }) => ({ label: plan, value: id }));
  return scope.ask({ text: t(scope.turn.language, 'plans:which_plan'), choices, resume: change });
}

export const answerWhichTimer: NonNullable<Feature['answer']> = async ({ question, value }, scope) =>
  value ? carryOut(scope, applied(pending.parse(question.resume), value)) : undefined;
