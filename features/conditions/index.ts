import { carryOut } from '../../agent/carry-out.ts';
import type { Action, Feature, Handled, Scope } from '../../agent/feature.ts';
import { askWhich, picked, resumeSchema } from '../../agent/resolver/clarify.ts';
import { type ConditionalOrder, conditionalOrderIn } from '../../agent/resolver/conditional-orders.ts';
import { situationOf } from '../../agent/resolver/feature.ts';
import type { Ambiguous, Situation } from '../../agent/resolver/situation.ts';
import { type ConditionArgs, conditionOf } from '../../home/condition-args.ts';
import { evaluate } from '../../home/conditions.ts';
import { type Host, resolving } from '../host.ts';

/** Orders with an "if". The gateway decides each, and gives the reading. */
export function conditions(host: Host): Feature {
  async function run(
    text: string,
    order: ConditionalOrder | Ambiguous,
    situation: Situation,
    scope: Scope,
  ): Promise<Handled> {
    if (order.kind === 'ambiguous') return askWhich(text, order, situation, scope);
    scope.trace({ type: 'intent_parsed', intent: 'conditional', detail: order, ms: 0 });
    return carryOut(scope, ...branchOf(order, situation));
  }

  if (!host.config.HEARTH_RESOLVER) return { name: 'conditions' };
  return {
    name: 'conditions',
    read(said, glance) {
      if (!said.isConditional) return [];
      const situation = situationOf(glance, resolving(host));
      const order = conditionalOrderIn(said.gist, situation);
      return order ? [{ unread: [], run: (scope) => run(said.gist, order, situation, scope) }] : [];
    },
    async answer(answer, scope) {
      const resume = resumeSchema.safeParse(answer.question.resume).data;
      if (!resume) return undefined;
      const before = { ...situationOf(scope, resolving(host)), focus: resume.focus };
      const choice = picked(answer, resume, before);
      if (!choice?.sure) return undefined;
      const situation = { ...before, picks: [...resume.picks, choice.ids] };
      const order = conditionalOrderIn(resume.text, situation);
      return order && run(resume.text, order, situation, scope);
    },
  };
}

/** Only one branch is sent, so that the other's "nothing changed" does not stand beside its receipt. */
function branchOf(
  { condition, actions, otherwise }: ConditionalOrder,
  { ontology: { home }, sight, now }: Situation,
): Action[] {
  const isElse =
    otherwise.length > 0 && evaluate(conditionOf(condition, home, sight), { home, now }) === false;
  const onlyIf: ConditionArgs = isElse ? { not: condition } : condition;
  return (isElse ? otherwise : actions).map((action) => ({
    ...action,
    args: { ...Object(action.args), only_if: onlyIf },
  }));
}
