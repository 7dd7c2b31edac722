import { z } from 'zod';
import { carryOut } from '../../agent/carry-out.ts';
import type { Feature, Handled, Scope } from '../../agent/feature.ts';
import { numberedList } from '../../agent/reply/lists.ts';
import { askWhich, picked, resumeSchema } from '../../agent/resolver/clarify.ts';
import type { Situation } from '../../agent/resolver/situation.ts';
import { MINUTE } from '../../core/clock.ts';
import { escapeMarkdown } from '../../core/markdown.ts';
import type { Reply } from '../../core/reply.ts';
import { label, t } from '../../core/translate.ts';
import { repliedTo } from '../../core/turn.ts';
import type { Effects } from '../../db/effects.ts';
import { type Due, PLAN_DUE } from '../../db/plan.ts';
import { cancelling, plansMadeBy } from '../../db/plans-made.ts';
import { readTime } from '../../language/time/find.ts';
import { runCalls } from './calls.ts';
import { fire } from './fire.ts';
import { type Wish, wishIn } from './read/sentences.ts';
import type { PlanDependencies } from './tools/drafts.ts';
import { cancelButton, listedPlans } from './tools/listing.ts';
import { MAX_PHRASE_CHARS, phraseKey } from './tools/server.ts';

/** The plans made by the last turn, which "cancel" takes back for a while. */
const JUST_MADE = 'plans.just_made';
const JUST_MADE_MS = 10 * MINUTE;
const justMade = z.object({ ids: z.array(z.string()), at: z.number() });
const untimed = z.object({ untimed: z.string() });

type Dependencies = PlanDependencies & { effects: Effects };

/** `situationOf` is absent when the resolver is off: the model then makes the plans, and routines still run. */
export function plansFeature(deps: Dependencies, situationOf?: (scope: Scope) => Situation): Feature {
  async function read(text: string, situation: Situation, scope: Scope): Promise<Handled> {
    const wish = wishIn(text, situation);
    if (wish?.kind === 'ambiguous') return askWhich(text, wish, situation, scope);
    return wish && grant(deps, text, wish, scope);
  }

  return {
    name: 'plans',
    commands: { plans: (_input, scope) => list(scope) },
    buttons: { plan: ({ data }, scope) => carryOut(scope, cancelling(data.slice('plan:'.length))) },
    events: { [PLAN_DUE]: ({ payload }, scope) => fire(deps, payload as Due, scope) },

    async message({ text, mode = 'agent', attachments }, scope) {
      if (mode !== 'agent' || attachments?.length) return undefined;
      return (await routine(deps, text, scope)) ?? (situationOf && read(text, situationOf(scope), scope));
    },

    async answer(answer, scope) {
      const begun = untimed.safeParse(answer.question.resume).data?.untimed;
      if (begun && situationOf) {
        if (!readTime(answer.text)) return undefined;
        const text = `${begun.replace(/[\s.!?。！？]+$/, '')} ${answer.text}`;
        const wish = wishIn(text, situationOf(scope));
        return wish?.kind === 'timer' || wish?.kind === 'tool' ? grant(deps, text, wish, scope) : undefined;
      }
      const resume = resumeSchema.safeParse(answer.question.resume).data;
      if (!resume || !situationOf) return undefined;
      const situation = { ...situationOf(scope), focus: resume.focus };
      const choice = picked(answer, resume, situation);
      return choice?.sure
        ? read(resume.text, { ...situation, picks: [...resume.picks, choice.ids] }, scope)
        : undefined;
    },

    async finish({ outcomes }, { notes, turn }) {
      const ids = plansMadeBy(outcomes);
      if (ids.length > 0) notes.set(JUST_MADE, { ids, at: turn.startedAt });
      else notes.delete(JUST_MADE);
      return undefined;
    },
  };
}

async function routine(deps: PlanDependencies, text: string, scope: Scope): Promise<Reply | undefined> {
  // "Movie time?" wonders; it does not order.
  if (text.length > MAX_PHRASE_CHARS + 5 || /[?？]\s*$/.test(text)) return undefined;
  const plan = await deps.plans.routine(phraseKey(text), scope.turn.person.id);
  if (!plan) return undefined;
  const reply = await runCalls(deps, scope, { calls: plan.calls, seconds: plan.forSeconds });
  return { ...reply, text: reply.text || escapeMarkdown(plan.message ?? '') };
}

async function grant(
  deps: Dependencies,
  text: string,
  wish: Exclude<Wish, { kind: 'ambiguous' }>,
  scope: Scope,
): Promise<Reply | undefined> {
  const { language } = scope.turn;
  scope.trace({ type: 'intent_parsed', intent: `plan:${wish.kind}`, detail: wish, ms: 0 });
  switch (wish.kind) {
    case 'list':
      return list(scope);
    case 'cancel':
      return repliedTo(scope.turn.input) ? cancelQuoted(deps, scope, wish.which) : list(scope, wish.which);
    case 'timed':
      return runCalls(deps, scope, wish);
    case 'tool':
      return carryOut(scope, { name: wish.name, args: wish.args });
    case 'timer':
      return carryOut(scope, { name: 'start_timer', args: { seconds: wish.seconds } });
    case 'take_back':
      return repliedTo(scope.turn.input) ? cancelQuoted(deps, scope) : takeBack(scope);
    case 'untimed':
      // A model can also read "after dinner".
      return scope.model
        ? undefined
        : scope.ask({
            text: t(language, `plans:ask_time.${wish.what}`),
            choices: [],
            resume: { untimed: text },
          });
  }
}

async function takeBack(scope: Scope): Promise<Reply | undefined> {
  const made = scope.notes.get(JUST_MADE, justMade);
  if (!made || scope.turn.startedAt - made.at > JUST_MADE_MS) return undefined;
  return carryOut(scope, ...made.ids.map(cancelling));
}

/** Cancels what the quoted message set up, and never a newer plan in its place. */
async function cancelQuoted({ effects }: Dependencies, scope: Scope, kind?: string): Promise<Reply> {
  const { input, language } = scope.turn;
  const quoted = repliedTo(input)?.turn;
  const recorded = quoted ? await effects.ofTurn(quoted.id) : [];
  const ids = plansMadeBy(recorded.flatMap(({ outcome }) => outcome ?? []));
  if (ids.length > 0) return carryOut(scope, ...ids.map(cancelling));
  // In a group, a reply to any of the bot's messages is just a way to be heard.
  return kind ? list(scope, kind) : { text: t(language, 'actions:no_plan_quoted') };
}

/** Lists the plans with a button each. Asked to cancel a kind of which there is only one, it cancels that. */
async function list(scope: Scope, toCancel?: string): Promise<Reply> {
  const { language } = scope.turn;
  const [outcome] = await scope.act([{ name: 'list_plans', args: {} }]);
  const plans = listedPlans.safeParse(outcome?.data).data;
  if (!plans) return { text: '' };
  if (plans.length === 0) return { text: t(language, 'plans:none') };
  const [only, another] = plans.filter(
    ({ kind, cancellable }) => cancellable && (kind === toCancel || toCancel === 'any'),
  );
  if (only && !another) return carryOut(scope, cancelling(only.id));

  const items = plans.map((each) => ({
    text: escapeMarkdown(each.plan),
    data: each.cancellable ? cancelButton(each, '').data : undefined,
  }));
  const heading = t(language, toCancel ? 'plans:which' : 'plans:list');
  return numberedList(heading, items, 0, (number) => label(language, 'plans:cancel_number', { number }));
}
