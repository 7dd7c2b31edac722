import { SECOND } from '../../core/clock.ts';
import { repeat } from '../../core/repeat.ts';
import { expireApprovals } from '../../worker/approval-expiry.ts';
import type { Part, Runtime } from './runtime.ts';

export function approvalsPart({ storage, clock, log, onClose }: Runtime): Part {
  const sweep = (): Promise<void> => expireApprovals(storage, clock.now());
  const onError = (err: unknown): void => log.warn({ err }, 'could not expire approvals');
  return { start: () => onClose(repeat(5 * SECOND, sweep, onError)) };
}
