import type { Clock } from '../core/clock.ts';
import type { Delivery } from '../core/reply.ts';
import { type Envelope, LeaseLostError } from '../core/turn.ts';
import { json, type Sql } from './database.ts';
import { inboxRow, storingEnvelopes } from './inbox.ts';
import { holdsLease, type Lease } from './lease.ts';
import { TRACE_COLUMNS, type TraceRow } from './traces.ts';
import { addingUsage, type ModelUsage } from './usage.ts';

export interface Outgoing extends Delivery {
  isAnswer?: boolean;
  replyTo?: string | null;
}

/** Everything that the end of a turn changes. */
export interface Ending {
  status: 'done' | 'failed' | 'stopped';
  messages: Outgoing[];
  envelopes: Envelope[];
  /** Each is left as it was when absent. */
  checkpoint?: unknown;
  language?: string;
  trace: TraceRow;
  usage: ModelUsage[];
  /** The day whose budget they count against. */
  day: string;
}

const COMMIT = `
  with held as (
    update conversations set fence = fence + 1, lease_until = null,
      checkpoint = coalesce($5, checkpoint), language = coalesce($6, language)
    where id = $1 and fence = $2 returning person_id),
  finished as (
    update inbox set status = $7, saved = null where turn_id = $3 and exists (select from held)
    returning coalesce(origin, turn_id) as origin),
  sent as (${sending('exists (select from held)')}),
  ${storingEnvelopes('(select $8::jsonb from held)', '(select origin from finished)')},
  traced as (
    insert into turns (${TRACE_COLUMNS}, events)
    select ${TRACE_COLUMNS}, $10 from json_populate_record(null::turns, $9) where exists (select from held)
    on conflict (id) do nothing),
  counted as (${addingUsage('held', '$11', '$12')})
  select exists (select from inbox where conversation_id = $1 and status = 'waiting' and turn_id <> $3) as more
  from held`;

/** Inserts the messages in `$4` for the turn `$3`, in their order. */
function sending(condition: string): string {
  return `
    insert into outbox (turn_id, is_answer, channel, chat_id, address, reply, reply_to)
    select $3, message @> '{"isAnswer": true}', message #>> '{to,channel}', message #>> '{to,chatId}',
      message -> 'to', message -> 'reply', message ->> 'replyTo'
    from jsonb_array_elements($4) with ordinality as messages (message, place)
    where ${condition} order by place`;
}

/** The writes of one turn. Each is a single statement, and throws `LeaseLostError` once the lease is gone. */
export class TurnWrites {
  constructor(
    private readonly sql: Sql,
    private readonly clock: Clock,
    private readonly lease: Lease,
  ) {}

  async save(state: unknown): Promise<void> {
    await this.fenced(
      `update inbox set saved = $4 where turn_id = $3 and ${holdsLease('$1', '$2')} returning seq`,
      [json(state)],
    );
  }

  async beginTrial(): Promise<void> {
    await this.fenced(
      `update inbox set trials = trials + 1 where turn_id = $3 and ${holdsLease('$1', '$2')} returning seq`,
      [],
    );
  }

  async send(messages: Outgoing[]): Promise<void> {
    await this.fenced(`${sending(holdsLease('$1', '$2'))} returning seq`, [json(messages)]);
  }

  /** Ends the turn and the lease. `more` is whether the conversation has another turn waiting. */
  commit(ending: Ending): Promise<{ more: boolean }> {
    const { events, ...summary } = ending.trace;
    const now = this.clock.now();
    return this.fenced(COMMIT, [
      json(ending.messages),
      ending.checkpoint === undefined ? null : json(ending.checkpoint),
      ending.language ?? null,
      ending.status,
      json(ending.envelopes.map((envelope) => inboxRow(envelope, now))),
      json(summary),
      json(events),
      ending.day,
      json(ending.usage),
    ]);
  }

  private async fenced<Row>(text: string, params: unknown[]): Promise<Row> {
    const { conversationId, fence, turnId } = this.lease;
    const [row] = await this.sql.query<Row>(text, [conversationId, fence, turnId, ...params]);
    if (!row) throw new LeaseLostError();
    return row;
  }
}
