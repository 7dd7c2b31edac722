import type { Conversation } from '../core/conversation.ts';
import { json, type Sql } from './database.ts';

export interface Standing {
  /** This update was stored or answered before. */
  seen: boolean;
  /** Earlier messages of the conversation are held, so this one must wait behind them. */
  held: boolean;
  /** The conversation already counts towards the backlog. */
  waiting: boolean;
  /** The last reply to this chat did not arrive. */
  unreached: boolean;
  /** The language last written in the conversation. */
  language: string | null;
}

export interface HeldRow<Body> {
  seq: number;
  body: Body;
  ageMs: number;
}

/** Telegram messages on their way to the inbox. */
export class Arrivals {
  constructor(private readonly sql: Sql) {}

  async standing(key: string, { id, address }: Conversation): Promise<Standing> {
    const [standing] = await this.sql.query<Standing>(
      `select exists (select from inbox where key = $1)
           or exists (select from outbox where notice_key = $1)
           or exists (select from telegram_held where key = $1) as seen,
         exists (select from telegram_held where conversation_id = $2) as held,
         exists (select from inbox where conversation_id = $2 and status = 'waiting') as waiting,
         (select failure is not null from outbox where channel = 'telegram' and chat_id = $3
          order by seq desc limit 1) is true as unreached,
         (select language from conversations where id = $2) as language`,
      [key, id, address.chatId],
    );
    return standing as Standing;
  }

  async hold(key: string, conversationId: string, personId: string, body: unknown): Promise<void> {
    await this.sql.query(
      `insert into telegram_held (key, conversation_id, person_id, body) values ($1, $2, $3, $4)
       on conflict do nothing`,
      [key, conversationId, personId, json(body)],
    );
  }

  async heldConversations(): Promise<string[]> {
    const rows = await this.sql.query<{ id: string }>(
      'select distinct conversation_id as id from telegram_held',
    );
    return rows.map(({ id }) => id);
  }

  /** Oldest first. A row from before the clock stepped back counts as old. */
  held<Body>(conversationId: string): Promise<HeldRow<Body>[]> {
    return this.sql.query<HeldRow<Body>>(
      `select seq, body, abs(extract(epoch from now() - held_at) * 1000)::float8 as "ageMs"
       from telegram_held where conversation_id = $1 order by seq`,
      [conversationId],
    );
  }

  /** Removes the given rows, or all of the conversation's. Returns how many were still there. */
  async release(conversationId: string, seqs?: number[]): Promise<number> {
    const rows = await this.sql.query(
      `delete from telegram_held where conversation_id = $1 and ($2::bigint[] is null or seq = any($2))
       returning seq`,
      [conversationId, seqs ?? null],
    );
    return rows.length;
  }
}
