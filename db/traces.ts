import type { Channel, Lane } from '../core/conversation.ts';
import type { ReplyStatus } from '../core/reply.ts';
import type { TimedEvent } from '../core/trace.ts';
import type { Input } from '../core/turn.ts';
import type { Sql } from './database.ts';

/** A row of `turns`. Secrets have been removed from all of it. */
export interface TraceRow {
  id: string;
  person_id: string;
  conversation_id: string;
  channel: Channel;
  lane: Lane;
  kind: Input['kind'];
  language: string;
  input_text: string;
  reply_text: string;
  route: string;
  status: ReplyStatus | 'stopped';
  tools: string[];
  model: string | null;
  input_tokens: number;
  output_tokens: number;
  cached_tokens: number;
  cost: number;
  waited_ms: number;
  ms: number;
  started_at: Date;
  input: Input;
  events: TimedEvent[];
}

/** All but `events`. */
export const TRACE_COLUMNS = `id, person_id, conversation_id, channel, lane, kind, language, input_text,
  reply_text, route, status, tools, model, input_tokens, output_tokens, cached_tokens, cost, waited_ms, ms,
  started_at, input`;

export class Traces {
  constructor(private readonly sql: Sql) {}

  async find(turnId: string): Promise<TraceRow | undefined> {
    const [row] = await this.sql.query<TraceRow>(`select ${TRACE_COLUMNS}, events from turns where id = $1`, [
      turnId,
    ]);
    return row;
  }
}
