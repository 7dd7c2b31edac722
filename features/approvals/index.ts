import { hasCue } from '../../agent/cues.ts';
import type { Feature } from '../../agent/feature.ts';
import { APPROVAL_CLOSED } from '../../agent/questions/approvals.ts';
import { COPY_UNDELIVERED } from '../../agent/questions/ask.ts';
import { copiesOf, isPrivate, keyOf } from '../../agent/questions/cards.ts';
import { STALE_MS } from '../../agent/work.ts';
import { SECOND } from '../../core/clock.ts';
import type { Reply } from '../../core/reply.ts';
import { t } from '../../core/translate.ts';
import type { Turn } from '../../core/turn.ts';
import { Outbox } from '../../db/outbox.ts';
import { QuestionStore } from '../../db/questions.ts';
import { queueTurns } from '../../db/queue-turns.ts';
import type { Storage } from '../../db/storage.ts';
import type { Host } from '../host.ts';

export function approvals({ storage, clock }: Host): Feature {
  const run = (): Promise<void> => expireApprovals(storage, clock.now());
  return {
    name: 'approvals',
    jobs: [{ what: 'expire approvals', everyMs: 5 * SECOND, run }],
    events: { [COPY_UNDELIVERED]: ({ payload }) => ownUpIfUnheard(storage, String(payload)) },
    read: ({ text }, { turn }) =>
      turn.person.role === 'admin' && (hasCue('yes', text) || hasCue('no', text))
        ? [{ unread: [], say: () => pointToButtons(storage, turn, clock.now()) }]
        : [],
  };
}

/** A typed yes may be for anything, so it approves nothing of someone else's. */
async function pointToButtons(
  { db }: Storage,
  { person, language, conversation }: Turn,
  now: number,
): Promise<Reply | undefined> {
  const open = conversation.address.isGroup ? [] : await new QuestionStore(db).pendingApprovals(now);
  const theirs = open.find(
    (each) => each.conversation.personId !== person.id && each.answerers.includes(person.id),
  );
  return theirs && { text: t(language, 'questions:use_buttons', { name: theirs.askerName }) };
}

/** The approval stays open, since the dashboard can still answer it. */
async function ownUpIfUnheard({ db, bus }: Storage, id: string): Promise<Reply | undefined> {
  const approval = await new QuestionStore(db).find(id);
  if (approval?.kind !== 'approval' || approval.status !== 'open') return undefined;
  const chatIds = copiesOf(approval).map(({ chatId }) => chatId);
  if (!(await new Outbox(db, bus).reachedNobody(keyOf(approval), chatIds))) return undefined;
  const text = t(approval.language, 'questions:nobody_reached', { what: approval.text });
  // The key makes one message of the events of several admins.
  return { text, key: `unheard:${id}`, private: isPrivate(approval), status: 'failed' };
}

/** Closes unanswered approvals and queues a turn for each, so that nobody is left waiting at the door. */
export function expireApprovals(storage: Storage, now: number): Promise<void> {
  return queueTurns(storage, async (sql) =>
    (await new QuestionStore(sql).expireApprovals(now, now - STALE_MS)).map(({ id, conversation }) => ({
      conversation,
      input: { kind: 'event', name: APPROVAL_CLOSED, payload: { id } },
      key: keyOf({ id }),
    })),
  );
}
