import { APPROVAL_CLOSED } from '../agent/questions/approvals.ts';
import { keyOf } from '../agent/questions/cards.ts';
import { QuestionStore } from '../db/questions.ts';
import type { Storage } from '../db/storage.ts';
import { queueTurns } from './queue-turns.ts';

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
