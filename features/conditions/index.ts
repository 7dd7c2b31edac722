import { carryOut } from '../../agent/carry-out.ts';
import type { Action, Feature } from '../../agent/feature.ts';
import { type ConditionalOrder, conditionalOrderIn } from '../../agent/resolver/conditional-orders.ts';
import { sentenceReader, type Understood } from '../../agent/resolver/sentence-reader.ts';
import type { Situation } from '../../agent/resolver/situation.ts';
import { type ConditionArgs, conditionOf } from '../../home/condition-args.ts';
import { evaluate } from '../../home/conditions.ts';
import { conditionalsIn } from '../../language/conditionals.ts';
import type { Utterance } from '../../language/utterance.ts';
import { type Host, resolving } from '../host.ts';

/** Orders with an "if". The gateway decides each, and gives the reading. */
export function conditions(host: Host): Feature {
  return {
    name: 'conditions',
    ...(host.config.HEARTH_RESOLVER && sentenceReader(resolving(host), understand)),
  };
}

function understand(said: Utterance, situation: Situation): Understood {
  const order = conditionalOrderIn(conditionalsIn(said.gist), situation);
  if (order?.kind !== 'sure') return order;
  return (scope) => {
    scope.trace({ type: 'intent_parsed', intent: 'conditional', detail: order, ms: 0 });
    return carryOut(scope, ...branchOf(order, situation));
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
