import { type Clock, SECOND } from '../core/clock.ts';
import { type Conversation, conversationOf } from '../core/conversation.ts';
import { newId } from '../core/ids.ts';
import type { Envelope } from '../core/turn.ts';
import { withoutCode } from '../home/secrets.ts';
import type { Bus } from './bus.ts';
import { json, type Sql } from './database.ts';
import type { WakeQueue } from './queue.ts';
import type { Inbox } from './storage.ts';

type Accepted = { turnId: string; duplicate: boolean };

/** An alarm's code is blanked before anything is stored, and so reaches neither a trace nor a model. */
function withoutCodeIn<Message extends { text: string; quote?: string }>(message: Message): Message {
  return { ...message, text: withoutCode(message.text), quote: message.quote && withoutCode(message.quote) };
}

export function inboxRow({ conversation, input, key, sentAt, messageId }: Envelope, now: number): object {
  return {
    turn_id: newId(),
    conversation_id: conversation.id,
    person_id: conversation.personId,
    address: conversation.address,
    lane: conversation.lane,
    key,
    input: input.kind === 'message' ? withoutCodeIn(input) : input,
    message_id: messageId,
    sent_at: new Date(sentAt ?? now),
  };
}

/** Common table expressions that store `rows`, a JSON array of `inboxRow`s, and end in `stored`. */
export function storingEnvelopes(rows: string, origin = 'null'): string {
  return `
    envelopes as (
      select * from jsonb_to_recordset(${rows}) as envelope (turn_id text, conversation_id text,
        person_id text, address jsonb, lane text, key text, input jsonb, message_id text, sent_at timestamptz)),
    opened as (
      insert into conversations (id, person_id, address, lane)
      select conversation_id, person_id, address, lane from envelopes on conflict do nothing),
    stored as (
      insert into inbox (turn_id, conversation_id, key, input, message_id, sent_at, origin)
      select turn_id, conversation_id, key, input, message_id, sent_at, ${origin} from envelopes
      on conflict (key) do nothing returning turn_id)`;
}

export class PostgresInbox implements Inbox {
  private counted: { at: number; backlog: Promise<number> } | undefined;

  constructor(
    private readonly sql: Sql,
    private readonly queue: WakeQueue,
    private readonly bus: Bus,
    private readonly clock: Clock,
  ) {}

  async accept(envelope: Envelope): Promise<Accepted> {
    const accepted = await this.store(this.sql, envelope);
    if (!accepted.duplicate) void this.wake(envelope.conversation);
    return accepted;
  }

  async store(sql: Sql, envelope: Envelope): Promise<Accepted> {
    const [stored] = await sql.query<{ turn_id: string }>(
      `with ${storingEnvelopes('$1')} select turn_id from stored`,
      [json([inboxRow(envelope, this.clock.now())])],
    );
    if (stored) return { turnId: stored.turn_id, duplicate: false };
    // A statement of its own, to see a row that another process committed a moment ago.
    const [first] = await sql.query<{ turn_id: string }>('select turn_id from inbox where key = $1', [
      envelope.key,
    ]);
    return first ? { turnId: first.turn_id, duplicate: true } : this.store(sql, envelope);
  }

  wake({ id, lane }: Conversation): Promise<void> {
    return this.queue.wake(id, lane);
  }

  /**
   * A turn that has begun stays in the inbox, so that it can report what it had already done. A
   * decided approval that is still queued is cancelled with the rest: after /stop, no door opens.
   */
  async stop({ address, personId }: Conversation): Promise<number> {
    const conversationIds = (['chat', 'research'] as const).map(
      (lane) => conversationOf(address, personId, lane).id,
    );
    const rows = await this.sql.query<{ turnId: string; conversationId: string; status: string }>(
      `update inbox set stop_requested = true, status = case when attempts = 0 then 'stopped' else status end
       where conversation_id = any($1) and status = 'waiting'
       returning turn_id as "turnId", conversation_id as "conversationId", status`,
      [conversationIds],
    );
    if (rows.length > 0) this.bus.publish('stop', { conversationIds });
    for (const { status, ...turn } of rows) if (status === 'stopped') this.bus.publish('turn', turn);
    return rows.length;
  }

  backlog(): Promise<number> {
    const at = performance.now();
    if (!this.counted || at - this.counted.at > SECOND) this.counted = { at, backlog: this.countBacklog() };
    return this.counted.backlog;
  }

  private async countBacklog(): Promise<number> {
    const [row] = await this.sql.query<{ count: number }>(
      `select count(*) from conversations
       where lane = 'chat' and id in (select conversation_id from inbox where status = 'waiting')`,
    );
    return row?.count ?? 0;
  }
}
