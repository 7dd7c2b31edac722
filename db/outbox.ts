import type { Address } from '../core/conversation.ts';
import type { Delivery, Reply } from '../core/reply.ts';
import type { Bus } from './bus.ts';
import { json, type Sql } from './database.ts';

export interface OutboxEntry {
  seq: number;
  turnId: string | null;
  isAnswer: boolean;
  reply: Reply;
}

/** `reached` means that Telegram took the message, not that anybody has read it. */
export interface Fate {
  chatId: string;
  fate: 'waiting' | 'reached' | 'undelivered';
}

export class Outbox {
  constructor(
    private readonly sql: Sql,
    private readonly bus: Bus,
  ) {}

  /** For a message that belongs to no turn. A turn's messages are written under its lease. */
  async add({ to, reply }: Delivery, replyTo?: string): Promise<void> {
    await this.sql.query(
      'insert into outbox (channel, chat_id, address, reply, reply_to) values ($1, $2, $3, $4, $5)',
      [to.channel, to.chatId, json(to), json(reply), replyTo ?? null],
    );
    this.bus.publish('outbox', { channel: to.channel, chatId: to.chatId });
  }

  /** What a chat was sent after `seq`, oldest first. */
  after({ channel, chatId }: Address, seq: number): Promise<OutboxEntry[]> {
    return this.sql.query<OutboxEntry>(
      `select seq, turn_id as "turnId", is_answer as "isAnswer", reply from outbox
       where channel = $1 and chat_id = $2 and seq > $3 order by seq`,
      [channel, chatId, seq],
    );
  }

  /** What became of the newest reply with this key in each of these Telegram chats that was sent one. */
  fatesOf(key: string, chatIds: string[]): Promise<Fate[]> {
    return this.sql.query<Fate>(
      `select distinct on (chat_id) chat_id as "chatId",
         case when sent @> '[{}]' then 'reached' when settled_at is null then 'waiting' else 'undelivered' end as fate
       from outbox where channel = 'telegram' and chat_id = any($2) and reply ->> 'key' = $1
       order by chat_id, seq desc`,
      [key, chatIds],
    );
  }

  async reachedNobody(key: string, chatIds: string[]): Promise<boolean> {
    const fates = await this.fatesOf(key, chatIds);
    return fates.length === chatIds.length && fates.every(({ fate }) => fate === 'undelivered');
  }

  async lastSeq({ channel, chatId }: Address): Promise<number> {
    const [row] = await this.sql.query<{ seq: number | null }>(
      'select max(seq) as seq from outbox where channel = $1 and chat_id = $2',
      [channel, chatId],
    );
    return row?.seq ?? 0;
  }
}
