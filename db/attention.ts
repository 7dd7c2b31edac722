import type { AttentionReason } from '../core/attention.ts';
import { utteranceOf } from '../language/utterance.ts';
import { epochMs, IS_UNMARKED_FAILURE, nameOf } from './conditions.ts';
import { json, type Sql } from './database.ts';

/** Turns that went wrong in the same way. The texts are those of the latest. */
export interface AttentionGroup {
  reason: AttentionReason;
  likeness: string;
  count: number;
  firstAt: number;
  lastAt: number;
  turnId: string;
  kind: string;
  personName: string;
  inputText: string;
  /** Markdown. */
  replyText: string;
}

const TEXT_CHARS = 400;

/** Messages are alike when only their manners, case, punctuation and figures differ. */
function likenessOf(text: string): string {
  return utteranceOf(text.slice(0, TEXT_CHARS)).plain.replace(/\d+/g, '#');
}

/** Failures are alike when their replies are, since one cause fails many different messages. */
const UNMARKED_FAILURES = `
  select id, person_id, started_at, translate(left(reply_text, 80), '0123456789', '') as likeness from turns
  where ${IS_UNMARKED_FAILURE}`;

/** What the operator should look at. */
export class Attention {
  constructor(private readonly sql: Sql) {}

  /** A turn may be marked before it has ended. Turns with the same `unread` words are alike, whatever else they say. */
  async mark(
    turn: { id: string; personId: string; text: string; unread?: string },
    reason: AttentionReason,
  ): Promise<void> {
    await this.sql.query(
      `insert into attention (turn_id, reason, person_id, likeness) values ($1, $2, $3, $4)
       on conflict do nothing`,
      [turn.id, reason, turn.personId, likenessOf(turn.unread ?? '') || likenessOf(turn.text)],
    );
  }

  /** Notes a thumbs-down on one of Hearth's Telegram messages, or that it was taken off. */
  async react(chatId: string, messageId: number, isDown: boolean): Promise<void> {
    const [turn] = await this.sql.query<{ id: string; personId: string; text: string }>(
      `select turns.id, person_id as "personId", input_text as text from outbox join turns on turns.id = turn_id
       where outbox.channel = 'telegram' and chat_id = $1 and sent @> $2 order by seq desc limit 1`,
      [chatId, json([{ messageId }])],
    );
    if (!turn) return;
    if (isDown) return this.mark(turn, 'thumbs_down');
    await this.sql.query(`delete from attention where turn_id = $1 and reason = 'thumbs_down'`, [turn.id]);
  }

  /** Dismissed or not. */
  async reasonsFor(turnId: string): Promise<AttentionReason[]> {
    const query = 'select reason from attention where turn_id = $1';
    return (await this.sql.query<{ reason: AttentionReason }>(query, [turnId])).map(({ reason }) => reason);
  }

  /** Whether `undoingId` took back what `turnId` did. */
  async wasUndone(turnId: string, undoingId: string): Promise<boolean> {
    const query = 'select from effects where turn_id = $1 and undone_in = $2';
    return (await this.sql.query(query, [turnId, undoingId])).length > 0;
  }

  /** The most frequent first. */
  list(dismissed: boolean, limit: number): Promise<AttentionGroup[]> {
    return this.sql.query(
      `with marked as (
         select reason, likeness, id, started_at from attention join turns on id = turn_id where dismissed = $2
         union all select 'failed', likeness, id, started_at from (${UNMARKED_FAILURES}) as failures where not $2),
       groups as (
         select reason, likeness, count(*) as count, min(started_at) as first_at, max(started_at) as last_at,
           (array_agg(id order by started_at desc))[1] as latest
         from marked group by 1, 2 order by count desc, last_at desc limit $1)
       select reason, likeness, count, ${epochMs('first_at')} as "firstAt", ${epochMs('last_at')} as "lastAt",
         id as "turnId", kind, ${nameOf('person_id')} as "personName",
         left(input_text, ${TEXT_CHARS}) as "inputText", left(reply_text, ${TEXT_CHARS}) as "replyText"
       from groups join turns on id = latest order by count desc, last_at desc`,
      [limit, dismissed],
    );
  }

  /** Only the turns that were listed, so that a later one shows again. */
  async setDismissed(
    group: Pick<AttentionGroup, 'reason' | 'likeness' | 'firstAt' | 'lastAt'>,
    dismissed: boolean,
  ): Promise<void> {
    const params = [group.reason, group.likeness, new Date(group.firstAt), new Date(group.lastAt), dismissed];
    await this.sql.query(
      `with failures as (
         insert into attention (turn_id, reason, person_id, likeness, dismissed)
         select id, 'failed', person_id, likeness, $5 from (${UNMARKED_FAILURES}) as failures
         where $1 = 'failed' and likeness = $2 and started_at between $3 and $4 on conflict do nothing)
       update attention set dismissed = $5 from turns
       where id = turn_id and reason = $1 and likeness = $2 and started_at between $3 and $4`,
      params,
    );
  }
}
