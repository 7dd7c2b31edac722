import type { Channel, Lane } from '../core/conversation.ts';
import type { Input } from '../core/turn.ts';
import { Conditions, containing, dateOf, epochMs, nameOf } from './conditions.ts';
import type { Sql } from './database.ts';
import type { TurnFilter } from './turn-search.ts';

export interface UnfinishedTurn {
  id: string;
  personId: string;
  personName: string;
  conversationId: string;
  channel: Channel;
  lane: Lane;
  /** As it was written, secrets and all. */
  input: Input;
  state: 'queued' | 'running' | 'stopping';
  attempts: number;
  sentAt: number;
  ageMs: number;
  /** How many pass the filter, those past the limit included. */
  total: number;
}

/** From the inbox, since a turn has no trace until it ends. Oldest first, so that a stuck one leads. */
export async function unfinishedTurns(
  sql: Sql,
  filter: TurnFilter,
  limit: number,
): Promise<UnfinishedTurn[]> {
  const { q = '', lane } = filter;
  // These are known only at the end.
  if (filter.status || filter.route || filter.tool) return [];
  const where = new Conditions()
    .add('person_id = ?', filter.person)
    .add(`address ->> 'channel' = ?`, filter.channel)
    .add(lane ? 'lane = ?' : 'lane <> ?', lane ?? 'upkeep')
    .add('conversation_id = ?', filter.conversation)
    .add('sent_at >= ?', dateOf(filter.from))
    .add('sent_at <= ?', dateOf(filter.to));
  const text = `lower(concat(input ->> 'text', '/' || (input ->> 'name'), ' ', input ->> 'args'))`;
  for (const word of q.split(/\s+/).filter(Boolean))
    where.add(`${text} like lower(?) or turn_id = ?`, containing(word), word);
  return sql.query(
    `select turn_id as id, person_id as "personId", ${nameOf('person_id')} as "personName",
       conversation_id as "conversationId", address ->> 'channel' as channel, lane, input, attempts,
       case when stop_requested then 'stopping'
         when attempts > 0 and lease_until > now() then 'running' else 'queued' end as state,
       ${epochMs('sent_at')} as "sentAt", ${epochMs('now() - accepted_at')} as "ageMs", count(*) over () as total
     from inbox join conversations on conversations.id = conversation_id
     where status = 'waiting' and ${where} order by seq limit ${where.bind(limit)}`,
    where.params,
  );
}

export async function isUnfinished(sql: Sql, turnId: string): Promise<boolean> {
  return (
    (await sql.query(`select from inbox where turn_id = $1 and status = 'waiting'`, [turnId])).length > 0
  );
}
