import type { Failure } from '../../core/failure.ts';
import type { Home, Step } from '../../core/home.ts';
import type { Snapshot } from '../../core/receipt.ts';
import { t } from '../../core/translate.ts';
import type { Intent } from '../../db/effects.ts';
import { judge, snapshotOf } from '../../home/actions/judge.ts';
import type { Answer } from './tool.ts';

export function statesBefore(home: Home, steps: Step[]): Record<string, Snapshot> {
  const entities = steps.flatMap(({ entityId }) => home.entities.get(entityId) ?? []);
  return Object.fromEntries(entities.map((entity) => [entity.id, snapshotOf(entity)]));
}

/** What can be said of a write whose answer never came. */
export function readBack(home: Home, { steps, before }: Intent, cause: string, language: string): Answer {
  const message = `${cause} It may or may not have happened. Do not send it again.`;
  const failure: Failure = { kind: 'outcome_unknown', message };
  if (steps.length === 0) return { failure: { ...failure, reply: t(language, 'tools:outcome_unknown') } };
  const receipts = steps.map((step) => judge(home, step, before[step.entityId] ?? null, 'unknown'));
  const data = receipts.map(({ entityId, status, after }) => ({ id: entityId, status, state: after?.state }));
  return {
    receipts,
    data,
    failure: receipts.some(({ status }) => status === 'unknown') ? failure : undefined,
  };
}
