import type { Conversation } from '../core/conversation.ts';
import { lookUntilFound, type Subscribe } from '../core/watch.ts';
import type { Storage } from './storage.ts';
import { type Chain, readChain } from './turn-chain.ts';

const POLL_MS = 500;

/** Calls `look` whenever a turn of the conversation ends, and now and then besides, until it finds something. */
export function watchTurns<T>(
  { bus }: Storage,
  { id }: Conversation,
  signal: AbortSignal,
  look: () => Promise<T | undefined>,
): Promise<T | undefined> {
  const subscribe: Subscribe = (wake) => [
    bus.subscribe('turn', ({ conversationId }) => conversationId === id && wake()),
  ];
  return lookUntilFound(subscribe, POLL_MS, signal, async () => (signal.aborted ? undefined : look()));
}

/** What a turn sent to its chat. Undefined if `signal` aborts first. */
export function awaitReplies(
  storage: Storage,
  conversation: Conversation,
  turnId: string,
  signal: AbortSignal,
): Promise<Chain['replies'] | undefined> {
  return watchTurns(storage, conversation, signal, async () => {
    const { finished, replies } = await readChain(storage.db, turnId, conversation.address);
    // What it queued, such as a research job, may take much longer than its answer.
    return finished || replies.some(({ isAnswer }) => isAnswer) ? replies : undefined;
  });
}

/** The turn that reports how an approval ended, once there is one. */
export async function closingTurn({ db }: Storage, questionId: string): Promise<string | undefined> {
  const query = `select turn_id from inbox where key = 'question:' || $1::text`;
  return (await db.query<{ turn_id: string }>(query, [questionId]))[0]?.turn_id;
}
