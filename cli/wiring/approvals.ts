import { SECOND } from '../../core/clock.ts';
import { expireApprovals } from '../../worker/approval-expiry.ts';
import { startChore } from './background.ts';
import type { Part, Runtime } from './runtime.ts';

export function approvalsPart(runtime: Runtime): Part {
  const sweep = (): Promise<void> => expireApprovals(runtime.storage, runtime.clock.now());
  return { start: () => startChore(runtime, { what: 'expire approvals', everyMs: 5 * SECOND }, sweep) };
}
