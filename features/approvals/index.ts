import type { Feature } from '../../agent/feature.ts';
import { APPROVAL_CLOSED } from '../../agent/questions/approvals.ts';
import { keyOf } from '../../agent/questions/cards.ts';
import { SECOND } from '../../core/clock.ts';
import { QuestionStore } from '../../db/questions.ts';
import { queueTurns } from '../../db/queue-turns.ts';
import type { Storage } from '../../db/storage.ts';
import type { Host } from '../host.ts';

export function approvals({ storage, clock }: Host): Feature {
  const run = (): Promise<void> => expireApprovals(storage, clock.now());
  return { name: 'approvals', jobs: [{ what: 'expire approvals', everyMs: 5 * SECOND, run }] };
}

/** Closes unanswered approvals and queues a turn for each, so that nobody is left waiting at the door. */
export function expireApprovals(storage: Storage, now: number): Promise<void> {
  return queueTurns(storage, async (sql) =>
    (await new QuestionStore(sql).expireApprovals(now)).map(({ id, conversation }) => ({
      conversation,
      input: { kind: 'event', name: APPROVAL_CLOSED, payload: { id } },
      key: keyOf({ id }),
    })),
  );
}
