import type { Address } from '../core/conversation.ts';
import type { Reply } from '../core/reply.ts';
import type { Sql } from './database.ts';

/** A turn together with those it queued, such as a decided approval or a research job. */
export interface Chain {
  finished: boolean;
  stopped: boolean;
  /** What they sent to one chat, oldest first. */
  replies: (Reply & { turnId: string; isAnswer: boolean })[];
}

/** The outbox is kept for longer than the inbox, so an old turn still gives its own replies. */
export async function readChain(sql: Sql, turnId: string, { channel, chatId }: Address): Promise<Chain> {
  const [chain] = await sql.query<Chain>(
    `with chain as (
       select turn_id, status, lane from inbox join conversations on id = conversation_id
       where turn_id = $1 or origin = $1)
     select not exists (select from chain where status = 'waiting' and lane <> 'upkeep') as finished,
       exists (select from chain where status = 'stopped') as stopped,
       (select coalesce(
          jsonb_agg(reply || jsonb_build_object('turnId', turn_id, 'isAnswer', is_answer) order by seq), '[]')
        from outbox where channel = $2 and chat_id = $3
          and turn_id in (select turn_id from chain union select $1)) as replies`,
    [turnId, channel, chatId],
  );
  return chain as Chain;
}

/** The latest message that has buttons or answers the person. A reminder in between hides neither. */
export async function lastPrompt(sql: Sql, { channel, chatId }: Address): Promise<Reply | undefined> {
  const [row] = await sql.query<{ reply: Reply }>(
    `select reply from outbox left join inbox using (turn_id)
     where channel = $1 and chat_id = $2
       and (reply -> 'buttons' -> 0 is not null or (is_answer and input ->> 'kind' <> 'event'))
     order by outbox.seq desc limit 1`,
    [channel, chatId],
  );
  return row?.reply;
}

export interface QueuedTurn {
  id: string;
  status: 'waiting' | 'done' | 'failed' | 'stopped';
  /** It sent, or began to send, a write. */
  wrote: boolean;
}

const QUEUED = `turn_id as id, status, exists (select from effects where effects.turn_id = queued.turn_id) as wrote`;

/** The turn that `turnId` queued in a conversation. */
export async function queuedBy(
  sql: Sql,
  turnId: string,
  conversationId: string,
): Promise<QueuedTurn | undefined> {
  const query = `select ${QUEUED} from inbox as queued where origin = $1 and conversation_id = $2`;
  return (await sql.query<QueuedTurn>(query, [turnId, conversationId]))[0];
}

/** With a turn's id, the inbox key of its one retry. */
export const RETRY_KEY = 'retry:';

/** The last in the line of a turn's retry, that one's retry, and so on. */
export async function lastRetry(sql: Sql, turnId: string): Promise<QueuedTurn | undefined> {
  const [retry] = await sql.query<QueuedTurn>(
    `with recursive queued as (
       select turn_id, status, seq from inbox where key = $1::text || $2::text
       union all
       select inbox.turn_id, inbox.status, inbox.seq from queued join inbox on key = $1::text || queued.turn_id)
     select ${QUEUED} from queued order by seq desc limit 1`,
    [RETRY_KEY, turnId],
  );
  return retry;
}
