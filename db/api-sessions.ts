import type { FileRef, Reply } from '../core/reply.ts';
import type { TimedEvent } from '../core/trace.ts';
import { epochMs } from './conditions.ts';
import { json, type Sql } from './database.ts';

export interface SessionRow {
  session_id: string;
  metadata: Record<string, unknown>;
  title: string | null;
  created_at: number;
  updated_at: number;
  last_notice: number | null;
}

export interface Sent {
  turnId: string;
  text: string;
  files: FileRef[];
  at: number;
}

export interface Received {
  seq: number;
  turnId: string | null;
  reply: Reply;
  at: number;
}

const SESSION = `id as session_id, metadata, title, ${epochMs('created_at')} as created_at,
  ${epochMs('updated_at')} as updated_at,
  (select max(seq) from outbox where channel = 'api' and chat_id = api_sessions.id
     and not exists (select from api_messages where turn_id = outbox.turn_id)) as last_notice`;
const MAX_MESSAGES = 200;

/** Conversations over HTTP. A session's id is the chat id of its address on the `api` channel. */
export class ApiSessions {
  constructor(private readonly sql: Sql) {}

  async create(id: string, metadata: object): Promise<void> {
    await this.sql.query('insert into api_sessions (id, metadata) values ($1, $2)', [id, json(metadata)]);
  }

  async find(id: string): Promise<SessionRow | undefined> {
    return (await this.sql.query<SessionRow>(`select ${SESSION} from api_sessions where id = $1`, [id]))[0];
  }

  list(origin?: string): Promise<SessionRow[]> {
    return this.sql.query(
      `select ${SESSION} from api_sessions where $1::text is null or metadata ->> 'origin' = $1
       order by api_sessions.updated_at desc limit 50`,
      [origin ?? null],
    );
  }

  async noteSent(id: string, { turnId, text, files }: Omit<Sent, 'at'>): Promise<void> {
    await this.sql.query(
      `with used as (
         update api_sessions set updated_at = now(), title = coalesce(title, nullif(left($3, 80), '')) where id = $1)
       insert into api_messages (session_id, turn_id, text, files) values ($1, $2, $3, $4)`,
      [id, turnId, text, json(files)],
    );
  }

  /** Newest first. */
  sent(id: string, limit: number): Promise<Sent[]> {
    return this.sql.query(
      `select turn_id as "turnId", text, files, ${epochMs('created_at')} as at from api_messages
       where session_id = $1 order by created_at desc limit $2`,
      [id, limit],
    );
  }

  /** The latest messages after `seq`, oldest first. */
  async received(id: string, seq: number, limit = MAX_MESSAGES): Promise<Received[]> {
    const rows = await this.sql.query<Received>(
      `select seq, turn_id as "turnId", reply, ${epochMs('created_at')} as at
       from outbox where channel = 'api' and chat_id = $1 and seq > $2 order by seq desc limit $3`,
      [id, seq, limit],
    );
    return rows.reverse();
  }

  /** Those of these turns whose changes have been undone. */
  async undone(turnIds: string[]): Promise<string[]> {
    const query = 'select distinct turn_id from effects where turn_id = any($1) and undone_in is not null';
    return (await this.sql.query<{ turn_id: string }>(query, [turnIds])).map(({ turn_id }) => turn_id);
  }

  async running(conversationIds: string[]): Promise<string[]> {
    const rows = await this.sql.query<{ turn_id: string }>(
      `select turn_id from inbox where conversation_id = any($1) and status = 'waiting' order by seq`,
      [conversationIds],
    );
    return rows.map(({ turn_id }) => turn_id);
  }

  /** Of the last 50 turns, oldest first. */
  async traces(conversationIds: string[]): Promise<{ id: string; events: TimedEvent[] }[]> {
    const rows = await this.sql.query<{ id: string; events: TimedEvent[] }>(
      'select id, events from turns where conversation_id = any($1) order by started_at desc limit 50',
      [conversationIds],
    );
    return rows.reverse();
  }
}
