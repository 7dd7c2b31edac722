import { APPROVAL_CLOSED } from '../agent/questions/approvals.ts';
import { keyOf } from '../agent/questions/cards.ts';
import { QuestionStore } from '../db/questions.ts';
import type { Storage } from '../db/storage.ts';

/** Closes unanswered approvals and queues a turn for each, so that nobody is left waiting at the door. */
export async function expireApprovals({ db, inbox }: Storage, now: number): Promise<void> {
  const expired = await db.transaction(async (sql) => {
    const approvals = await new QuestionStore(sql).expireApprovals(now);
    for (const { id, conversation } of approvals) {
      const input = { kind: 'event', name: APPROVAL_CLOSED, payload: { id } } as const;
      await inbox.store(sql, { conversation, input, key: keyOf({ id }) });
    }
    return approvals;
  });
  await Promise.all(expired.map(({ conversation }) => inbox.wake(conversation)));
}
