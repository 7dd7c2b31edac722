import type { Feature, Handled, Scope } from '../../agent/feature.ts';
import { type Wish, wishIn } from '../../agent/plans/sentences.ts';
import { askWhich, picked, resumeSchema } from '../../agent/resolver/clarify.ts';
import type { Situation } from '../../agent/resolver/situation.ts';
import { escapeMarkdown } from '../../core/markdown.ts';
import { type Due, PLAN_DUE } from '../../core/plans/plan.ts';
import { wordSpan } from '../../core/plans/wording.ts';
import type { Reply } from '../../core/reply.ts';
import { label, t } from '../../core/translate.ts';
import type { PlanDependencies } from '../../mcp/servers/plans/drafts.ts';
import { cancelButton, listedPlans } from '../../mcp/servers/plans/listing.ts';
import { MAX_PHRASE_CHARS, phraseKey } from '../../mcp/servers/plans/server.ts';
import { fire } from './fire.ts';
import { runCalls } from './timed.ts';

const MAX_BUTTONS = 40;
const BUTTONS_IN_A_ROW = 4;

/** `situationOf` is absent when the resolver is off: the model then makes the plans, and routines still run. */
export function plansFeature(deps: PlanDependencies, situationOf?: (scope: Scope) => Situation): Feature {
  async function read(text: string, situation: Situation, scope: Scope): Promise<Handled> {
    const wish = wishIn(text, situation);
    if (wish?.kind === 'ambiguous') return askWhich(text, wish, situation, scope);
    return wish && grant(deps, wish, scope);
  }

  return {
    name: 'plans',
    commands: { plans: (_input, scope) => list(scope) },
    buttons: { plan: ({ data }, scope) => call(scope, 'cancel_plan', { id: data.slice('plan:'.length) }) },
    events: { [PLAN_DUE]: ({ payload }, scope) => fire(deps, payload as Due, scope) },

    async message({ text, mode = 'agent', attachments }, scope) {
      if (mode !== 'agent' || attachments?.length) return undefined;
      return (await routine(deps, text, scope)) ?? (situationOf && read(text, situationOf(scope), scope));
    },

    async answer(answer, scope) {
      const resume = resumeSchema.safeParse(answer.question.resume).data;
      if (!resume || !situationOf) return undefined;
      const situation = { ...situationOf(scope), focus: resume.focus };
      const choice = picked(answer, resume, situation);
      return choice?.sure
        ? read(resume.text, { ...situation, picks: [...resume.picks, choice.ids] }, scope)
        : undefined;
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

function grant(
  deps: PlanDependencies,
  wish: Exclude<Wish, { kind: 'ambiguous' }>,
  scope: Scope,
): Promise<Reply> {
  const { language } = scope.turn;
  scope.trace({ type: 'intent_parsed', intent: `plan:${wish.kind}`, detail: wish, ms: 0 });
  switch (wish.kind) {
    case 'list':
      return list(scope);
    case 'cancel':
      return list(scope, wish.which);
    case 'timed':
      return runCalls(deps, scope, wish);
    case 'tool':
      return call(scope, wish.name, wish.args);
    case 'timer': {
      const message = label(language, 'plans:timer_up', { span: wordSpan(wish.seconds, language) });
      return call(scope, 'schedule', { in_seconds: wish.seconds, message });
    }
  }
}

async function call(scope: Scope, name: string, args: unknown): Promise<Reply> {
  await scope.act([{ name, args }]);
  return { text: '' };
}

/** Lists the plans with a button each. Asked to cancel a kind of which there is only one, it cancels that. */
async function list(scope: Scope, cancelling?: string): Promise<Reply> {
  const { language } = scope.turn;
  const [outcome] = await scope.act([{ name: 'list_plans', args: {} }]);
  const plans = listedPlans.safeParse(outcome?.data).data;
  if (!plans) return { text: '' };
  if (plans.length === 0) return { text: t(language, 'plans:none') };
  const meant = plans.filter(
    ({ kind, cancellable }) => cancellable && (kind === cancelling || cancelling === 'any'),
  );
  if (meant.length === 1) return call(scope, 'cancel_plan', { id: meant[0]?.id });

  const buttons = plans
    .flatMap((plan, at) =>
      plan.cancellable ? cancelButton(plan, label(language, 'plans:cancel_number', { number: at + 1 })) : [],
    )
    .slice(0, MAX_BUTTONS);
  const rows = Array.from({ length: Math.ceil(buttons.length / BUTTONS_IN_A_ROW) }, (_, row) =>
    buttons.slice(row * BUTTONS_IN_A_ROW, (row + 1) * BUTTONS_IN_A_ROW),
  );
  const lines = plans.map(({ plan }, at) => `${at + 1}. ${escapeMarkdown(plan)}`);
  return {
    text: [t(language, cancelling ? 'plans:which' : 'plans:list'), '', ...lines].join('\n'),
    buttons: rows,
  };
}
