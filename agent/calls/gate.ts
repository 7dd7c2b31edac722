import type { PreparedCall } from '../../core/tools.ts';
import type { Action } from '../feature.ts';
import { askForApproval, type Reason } from '../questions/ask.ts';
import { discreetCalls } from '../reply/discreet.ts';
import type { GatedCall } from '../state.ts';
import type { Work } from '../work.ts';
import { askedOutcome } from './outcomes.ts';

export interface Ruled extends GatedCall {
  /** Why the turn wants an approval that the policy alone would not. */
  reason?: Reason;
  /** The kind of objection with which it goes back to the model. */
  sentBack?: string;
}

/** Holds an allowed call for the writer's own confirmation. */
export function holdFor(work: Work, prepared: PreparedCall, reason: Reason | undefined): Ruled {
  const stale = prepared.effect === 'write' && work.isStale;
  const why = stale ? 'stale' : (reason ?? (work.ledger.options.approveTools ? 'every_call' : undefined));
  if (!why || prepared.verdict === 'refuse') return prepared;
  work.host.trace({ type: 'policy_decided', callId: prepared.call.id, verdict: 'ask', rule: `turn: ${why}` });
  return { ...prepared, verdict: 'ask', approvers: prepared.approvers ?? 'self', reason: why };
}

/** Raises one approval for these calls, and marks them as dealt with. */
export async function raise(work: Work, held: Ruled[], resume?: unknown): Promise<void> {
  const reason = held.find((call) => call.reason)?.reason;
  const calls = held.map(({ reason: _reason, ...call }) => call);
  await askForApproval(work, await discreetCalls(work, calls), { reason, resume });
  for (const call of held) call.outcome = askedOutcome(call);
}

/** The gate for calls that code makes. They serve one request, so they share one approval. */
export async function gateActions(work: Work, actions: Action[]): Promise<GatedCall[]> {
  const batch = await Promise.all(actions.map((action) => ruleOn(work, action)));
  const first = batch.findIndex(({ verdict }) => verdict === 'ask');
  if (first < 0) return batch;
  const waits = (call: Ruled): boolean =>
    call.verdict === 'ask' || (call.verdict === 'allow' && !!call.dependent);
  await raise(work, batch.slice(first).filter(waits));
  return batch;
}

async function ruleOn(work: Work, action: Action): Promise<Ruled> {
  const { name, args, approvedBy, preauthorised, confirm, dependent } = action;
  const caller = work.caller({ approvedBy, preauthorised });
  const prepared = await work.deps.gateway.prepare({ id: work.nextCallId(), name, args }, caller);
  // An approved read could not be handed back to the code that wanted it, so only the model's are held.
  const exempt = approvedBy !== undefined || preauthorised || prepared.effect === 'read';
  const ruled = exempt ? prepared : holdFor(work, prepared, confirm ? 'preview' : undefined);
  return { ...ruled, dependent, approvedBy, preauthorised };
}
