import type { Failure } from '../../core/failure.ts';
import type { PreparedCall, ToolCall } from '../../core/tools.ts';
import type { ActionOutcome } from '../feature.ts';

/** Starts the id of each call that code makes. */
export const BY_CODE = 'act_';

export function refused(call: ToolCall, failure: Failure): PreparedCall {
  return { call, effect: 'read', verdict: 'refuse', failure, summary: call.name };
}

export function failedOutcome({ call, effect }: PreparedCall, failure: Failure): ActionOutcome {
  return { call, effect, failure, text: JSON.stringify({ error: failure.message }) };
}

export function askedOutcome({ call, effect }: PreparedCall): ActionOutcome {
  const text = JSON.stringify({ not_done: 'Waiting for approval. Do not try again or by another route.' });
  return { call, effect, asked: true, text };
}

export function succeeded(outcome: ActionOutcome): boolean {
  return !outcome.failure && !outcome.asked;
}

/** Succeeded, and every device it addressed is as it should be or on its way there. */
export function wentWell(outcome: ActionOutcome): boolean {
  const fine = ['done', 'already', 'moving'];
  return succeeded(outcome) && (outcome.receipts ?? []).every(({ status }) => fine.includes(status));
}

/** Equal for two calls that differ only in id and in the order of keys. */
export function signatureOf({ name, args }: ToolCall): string {
  const sorted = (_key: string, value: unknown): unknown =>
    value && typeof value === 'object' && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => a.localeCompare(b)))
      : value;
  return `${name} ${JSON.stringify(args, sorted)}`;
}

/** The outcomes of the model's own calls, without those that code made on its behalf. */
export function madeByModel(outcomes: ActionOutcome[]): ActionOutcome[] {
  return outcomes.filter(({ call }) => !call.id.startsWith(BY_CODE));
}
