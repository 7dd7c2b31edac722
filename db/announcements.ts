import type { Reply } from '../core/reply.ts';
import type { Sql } from './database.ts';

export interface Announcement {
  seq: number;
  chatId: string;
  reply: Reply;
  language: string | null;
  ageMs: number;
}

/** Takes, once, the messages for voice satellites that answer no sentence: a timer, or the end of an approval. */
export async function takeAnnouncements(sql: Sql): Promise<Announcement[]> {
  const taken = await sql.query<Announcement>(
    `update outbox o set settled_at = now()
     where channel = 'voice' and settled_at is null
       and not exists (select from inbox i where i.turn_id = o.turn_id and i.input ->> 'kind' = 'message')
       and created_at > now() - interval '1 day'
     returning seq, chat_id as "chatId", reply, (select language from turns where id = o.turn_id),
       (extract(epoch from now() - created_at) * 1000)::float8 as "ageMs"`,
  );
  return taken.sort((a, b) => a.seq - b.seq);
}
