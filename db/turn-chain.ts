import type { Address } from '../core/conversation.ts';
import type { Reply } from '../core/reply.ts';
import type { Sql } from './database.ts';

/** A turn together with those it queued, such as a decided approval or a research job. */
export async function readChain(
  sql: Sql,
  turnId: string,
  { channel, chatId }: Address,
): Promise<{ finished: boolean; replies: Reply[] }> {
  const [row] = await sql.query<{ finished: boolean; replies: Reply[] }>(
    `with chain as (select turn_id, conversation_id, status from inbox where turn_id = $1 or origin = $1)
     select
       not exists (
         select from chain join conversations on id = conversation_id
         where status = 'waiting' and lane <> 'upkeep') as finished,
       (select coalesce(jsonb_agg(reply order by seq), '[]') from outbox join chain using (turn_id)
        where channel = $2 and chat_id = $3) as replies`,
    [turnId, channel, chatId],
  );
  return row ?? { finished: true, replies: [] };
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
