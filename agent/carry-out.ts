import type { Reply } from '../core/reply.ts';
import type { Action, Scope } from './feature.ts';

/** For a feature with nothing to add: the calls' receipts, notices and approvals are the whole reply. */
export async function carryOut(scope: Scope, ...actions: Action[]): Promise<Reply> {
  await scope.act(actions);
  return { text: '' };
}

export async function carryOutPrivately(scope: Scope, ...actions: Action[]): Promise<Reply> {
  return { ...(await carryOut(scope, ...actions)), private: true };
}
