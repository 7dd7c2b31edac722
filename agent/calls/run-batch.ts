import type { Failure } from '../../core/failure.ts';
import { t } from '../../core/translate.ts';
import type { ActionOutcome } from '../feature.ts';
import type { GatedCall, Loop } from '../state.ts';
import { STALE_MS, type Work } from '../work.ts';
import { failedOutcome, succeeded } from './outcomes.ts';

const SKIPPED: Failure = { kind: 'fatal', message: 'Skipped: an earlier call did not succeed', reply: '' };

/** Runs what the gate let through. Independent calls run in parallel. */
export async function runBatch(work: Work, batch: GatedCall[], loop?: Loop): Promise<ActionOutcome[]> {
  if (batch.some((call) => call.effect === 'write' && isRunnable(call))) await work.saveBatch(batch, loop);

  const running: Promise<ActionOutcome>[] = [];
  for (const call of batch) {
    const before = running.filter((_, at) => mustFollow(call, batch[at] as GatedCall));
    running.push(Promise.all(before).then((earlier) => runCall(work, call, earlier, loop !== undefined)));
  }
  const outcomes = await Promise.all(running);
  work.ledger.outcomes.push(...outcomes);
  work.ledger.remarks.push(...batch.filter(isRunnable).flatMap(({ remark }) => remark ?? []));
  return outcomes;
}

function isRunnable(call: GatedCall): boolean {
  return call.verdict === 'allow' && !call.outcome;
}

function mustFollow(call: GatedCall, earlier: GatedCall): boolean {
  if (call.dependent) return true;
  if (call.effect === 'read' && earlier.effect === 'read') return false;
  if (!call.steps || !earlier.steps) return true;
  const touched = new Set(earlier.steps.map(({ entityId }) => entityId));
  return call.steps.some(({ entityId }) => touched.has(entityId));
}

async function runCall(
  work: Work,
  call: GatedCall,
  earlier: ActionOutcome[],
  fromModel: boolean,
): Promise<ActionOutcome> {
  if (call.outcome) return call.outcome;
  if (call.verdict !== 'allow')
    return failedOutcome(call, call.failure ?? { kind: 'denied', message: 'Not allowed' });
  if (call.dependent && !earlier.every(tookEffect)) return failedOutcome(call, SKIPPED);

  const { gateway } = work.deps;
  const caller = work.caller({ approvedBy: call.approvedBy, preauthorised: call.preauthorised, fromModel });
  if (!isTooLate(work, call)) return gateway.execute(call, caller);
  const reply = t(work.turn.language, 'agent:too_late', { what: call.summary });
  const failure: Failure = {
    kind: 'fatal',
    message: 'Not sent: the turn was interrupted too long ago',
    reply,
  };
  return (await gateway.recorded(call, caller)) ?? failedOutcome(call, failure);
}

/** An unconfirmed write counts: the heater may be on, so its timer must be set. */
function tookEffect(outcome: ActionOutcome): boolean {
  const { receipts, failure } = outcome;
  if (!receipts?.length) return succeeded(outcome) || failure?.kind === 'outcome_unknown';
  return receipts.some(({ status }) => status !== 'offline' && status !== 'failed');
}

/** A batch that a dead worker left long ago is reported, not carried on. What ends an action still runs. */
function isTooLate({ saved, turn }: Work, call: GatedCall): boolean {
  if (!saved.batch?.batch.includes(call) || call.preauthorised || call.dependent) return false;
  return call.effect === 'write' && turn.startedAt - saved.batch.at > STALE_MS;
}
