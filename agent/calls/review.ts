import type { PreparedCall } from '../../core/tools.ts';
import type { Objection, Scope } from '../feature.ts';
import type { Reason } from '../questions/ask.ts';
import { discreetReply } from '../reply/discreet.ts';
import { scopeOf } from '../scope.ts';
import type { Loop } from '../state.ts';
import type { Work } from '../work.ts';
import { holdFor, type Ruled } from './gate.ts';
import { askedOutcome, refused } from './outcomes.ts';

/** Has the features hold a call of the model's against what was said. `reason` is why it waits in any case. */
export async function review(
  work: Work,
  loop: Loop,
  prepared: PreparedCall,
  reason?: Reason,
): Promise<Ruled> {
  const found = prepared.effect === 'write' ? firstObjection(work, loop, prepared) : undefined;
  if (!found) return holdFor(work, prepared, reason);
  const { objection, scope } = found;
  if (objection.kind === 'unclear') {
    // A choice would be carried out as the person's own order, which outside text must never become.
    if (reason) return holdFor(work, prepared, reason);
    const card = await discreetReply(work, await scope.ask(objection.question));
    if (!work.ledger.cards.some(({ questionId }) => questionId === card.questionId))
      work.ledger.cards.push(card);
    return { ...prepared, verdict: 'allow', outcome: askedOutcome(prepared) };
  }
  const { kind, advice } = objection;
  if (kind === 'wrong') return { ...sendBack(work, prepared, advice), sentBack: kind };
  if (advice && !loop.corrected.includes(kind))
    return { ...sendBack(work, prepared, advice), sentBack: kind };
  const remark = [prepared.remark, objection.remark].join('\n\n').trim() || undefined;
  return holdFor(work, { ...prepared, remark }, reason ?? 'preview');
}

/** The model is told why. The person is not, since nothing was tried. */
export function sendBack({ host }: Work, { call }: PreparedCall, message: string): PreparedCall {
  host.trace({ type: 'policy_decided', callId: call.id, verdict: 'refuse', rule: `turn: ${message}` });
  return refused(call, { kind: 'bad_input', message });
}

function firstObjection(
  work: Work,
  { request: { text, earlier }, context }: Loop,
  prepared: PreparedCall,
): { objection: Objection; scope: Scope } | undefined {
  for (const feature of work.deps.features.filter((each) => each.review)) {
    const scope = scopeOf(work, feature.name);
    const objection = feature.review?.(prepared, { text, earlier, context }, scope);
    if (objection) return { objection, scope };
  }
  return undefined;
}
