import type { Address } from '../core/conversation.ts';
import type { Reply } from '../core/reply.ts';
import { TOKEN_PATTERN } from '../core/secrets.ts';
import type { Envelope } from '../core/turn.ts';
import type { Bus } from './bus.ts';
import { json, type Sql } from './database.ts';
import { inboxRow, storingEnvelopes } from './inbox.ts';

/** The Telegram message that holds one piece of a reply. */
export interface SentPiece {
  chatId: string;
  messageId: number;
  fileId?: string;
}

export interface Outgoing {
  seq: number;
  turnId: string | null;
  address: Address;
  reply: Reply;
  replyTo: string | null;
  ageMs: number;
  /** Null for a piece that Telegram refused. */
  sent: (SentPiece | null)[];
  /** The messages of the last reply with the same key. */
  earlier: (SentPiece | null)[];
}

/** Where a turn was asked for. */
export interface Origin {
  address: Address;
  personId: string;
  language: string | null;
  messageId: string | null;
}

const UNSETTLED = `channel = 'telegram' and settled_at is null`;
/**
 * A crash of PostgreSQL forgets the leases, while their holders may yet have a sent reply to record.
 * So a reply from before a restart waits for as long as a lease lasts. A time before the restart
 * means that the clock has stepped back, which is no reason to wait.
 */
const NOT_IN_DOUBT = `(created_at > pg_postmaster_start_time()
  or now() - pg_postmaster_start_time() not between interval '0' and interval '5 s')`;
/** A token is stored only until it has been shown to its owner, or given up. */
const WITHOUT_TOKENS = `regexp_replace(reply::text, '${TOKEN_PATTERN}', '[redacted]', 'g')::jsonb`;
const URGENT = `chat_id = $1 and ${UNSETTLED} and reply @> '{"urgent": true}'`;
const PREVIEW_IS_OVER = `not exists (select from inbox where turn_id = p.turn_id and status = 'waiting')`;

/** The Telegram side of the outbox. */
export class Deliveries {
  constructor(
    private readonly sql: Sql,
    private readonly bus: Bus,
  ) {}

  /** Queues a reply of the dispatcher's own, unless one with this key was queued before. */
  async addNotice(key: string, to: Address, text: string, replyTo?: string | null): Promise<void> {
    await this.sql.query(
      `insert into outbox (channel, chat_id, address, reply, reply_to, notice_key)
       values ('telegram', $1, $2, $3, $4, $5) on conflict do nothing`,
      [to.chatId, json(to), json({ text }), replyTo ?? null, key],
    );
    this.bus.publish('outbox', { channel: 'telegram', chatId: to.chatId });
  }

  async hasNotice(key: string): Promise<boolean> {
    return (await this.sql.query('select 1 from outbox where notice_key = $1', [key])).length > 0;
  }

  async chatsWithWork(): Promise<string[]> {
    const rows = await this.sql.query<{ chat_id: string }>(
      `select chat_id from outbox where ${UNSETTLED}
       union select chat_id from telegram_previews p where ${PREVIEW_IS_OVER}`,
    );
    return rows.map((row) => row.chat_id);
  }

  /** A chat's oldest waiting reply, the urgent first. What an urgent one replaces goes just before it. */
  async next(chatId: string): Promise<Outgoing | undefined> {
    const [outgoing] = await this.sql.query<Outgoing>(
      `select seq, turn_id as "turnId", address, reply, reply_to as "replyTo", sent,
         (extract(epoch from now() - created_at) * 1000)::float8 as "ageMs",
         coalesce((
           select sent from outbox
           where chat_id = o.chat_id and reply ->> 'key' = o.reply ->> 'key' and seq <> o.seq and sent <> '[]'
           order by seq desc limit 1
         ), '[]') as earlier
       from (
         select * from outbox where chat_id = $1 and ${UNSETTLED}
         order by (reply @> '{"urgent": true}'
           or reply ->> 'key' in (select reply ->> 'key' from outbox where ${URGENT})) is true desc, seq
         limit 1) as o
       where ${NOT_IN_DOUBT}`,
      [chatId],
    );
    return outgoing;
  }

  /** Whether this reply should stand aside for an urgent one. */
  async isOvertaken({ seq, address, reply }: Outgoing): Promise<boolean> {
    return !reply.urgent && ((await this.next(address.chatId))?.seq ?? seq) !== seq;
  }

  /** Never goes backwards, so a dispatcher that wakes from a freeze cannot undo its successor's record. */
  async record(seq: number, sent: Outgoing['sent'], settled: boolean, failure?: string): Promise<void> {
    await this.sql.query(
      `update outbox set sent = $2, settled_at = case when $3 then now() end, failure = coalesce($4, failure),
         reply = case when $3 then ${WITHOUT_TOKENS} else reply end
       where seq = $1 and settled_at is null and jsonb_array_length(sent) <= jsonb_array_length($2)`,
      [seq, json(sent), settled, failure ?? null],
    );
  }

  /** Settles a reply that reached nobody, and queues its `ifUndelivered` event in the same statement. */
  async giveUp(seq: number, failure: string, events: Envelope[], now: number): Promise<void> {
    await this.sql.query(
      `with ended as (
         update outbox set settled_at = now(), failure = $2, reply = ${WITHOUT_TOKENS}
         where seq = $1 and settled_at is null returning seq),
       ${storingEnvelopes('(select $3::jsonb from ended)')} select from stored`,
      [seq, failure, json(events.map((event) => inboxRow(event, now)))],
    );
  }

  /** Moves a waiting reply to another chat, where it starts again from its first piece. */
  async redirect(seq: number, to: Address): Promise<void> {
    await this.sql.query(
      `update outbox set chat_id = $2, address = $3, reply_to = null, sent = '[]'
       where seq = $1 and settled_at is null`,
      [seq, to.chatId, json(to)],
    );
    this.bus.publish('outbox', { channel: 'telegram', chatId: to.chatId });
  }

  /** What plans have told a chat in vain since it last took a message: the latest few, oldest first. */
  missed(chatId: string): Promise<{ seq: number; text: string; ageMs: number }[]> {
    return this.sql.query(
      `select * from (
         select seq, reply ->> 'text' as text, abs(extract(epoch from now() - o.created_at) * 1000)::float8 as "ageMs"
         from outbox o join turns on turns.id = o.turn_id
         where o.channel = 'telegram' and o.chat_id = $1 and failure is not null and turns.lane = 'plans'
           and seq > (select coalesce(max(seq), 0) from outbox
             where channel = 'telegram' and chat_id = $1 and sent @> '[{}]')
         order by seq desc limit 10) as latest
       order by seq`,
      [chatId],
    );
  }

  async originOf(turnId: string | null): Promise<Origin | undefined> {
    const [origin] = await this.sql.query<Origin>(
      `select c.address, c.person_id as "personId", c.language, i.message_id as "messageId"
       from inbox i join conversations c on c.id = i.conversation_id where i.turn_id = $1`,
      [turnId],
    );
    return origin;
  }

  /** Undefined unless somebody is still waiting for this turn's answer. */
  async awaitedTurn(turnId: string): Promise<{ previewId: number | null } | undefined> {
    const [turn] = await this.sql.query<{ previewId: number | null }>(
      `select p.message_id as "previewId"
       from inbox i join conversations c on c.id = i.conversation_id left join telegram_previews p using (turn_id)
       where i.turn_id = $1 and i.status = 'waiting' and not i.stop_requested and c.lane = 'chat'`,
      [turnId],
    );
    return turn;
  }

  async addPreview(turnId: string, chatId: string, messageId: number): Promise<void> {
    await this.sql.query('insert into telegram_previews values ($1, $2, $3) on conflict do nothing', [
      turnId,
      chatId,
      messageId,
    ]);
  }

  /** The message ids of a chat's previews whose turns have ended. */
  async finishedPreviews(chatId: string): Promise<number[]> {
    const rows = await this.sql.query<{ message_id: number }>(
      `select message_id from telegram_previews p where chat_id = $1 and ${PREVIEW_IS_OVER}`,
      [chatId],
    );
    return rows.map((row) => row.message_id);
  }

  async forgetPreview(chatId: string, messageId: number): Promise<void> {
    await this.sql.query('delete from telegram_previews where chat_id = $1 and message_id = $2', [
      chatId,
      messageId,
    ]);
  }
}
