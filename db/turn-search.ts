import type { Channel, Conversation, Lane } from '../core/conversation.ts';
import { REPLAY } from '../core/replay.ts';
import type { TimedEvent } from '../core/trace.ts';
import type { Input } from '../core/turn.ts';
import { Conditions, containing, dateOf, epochMs, nameOf } from './conditions.ts';
import type { Sql } from './database.ts';
import type { TraceRow } from './traces.ts';

export interface TurnFilter {
  q?: string;
  person?: string;
  status?: string;
  tool?: string;
  route?: string;
  channel?: Channel;
  lane?: Lane;
  conversation?: string;
  from?: number;
  to?: number;
  ids?: string[];
  replaysOf?: string;
  before?: { startedAt: number; id: string };
}

export interface ListedTurn
  extends Pick<TraceRow, 'id' | 'channel' | 'lane' | 'kind' | 'language' | 'route' | 'status' | 'tools'> {
  personId: string;
  personName: string;
  conversationId: string;
  inputText: string;
  /** Markdown. */
  replyText: string;
  model: string | null;
  inputTokens: number;
  outputTokens: number;
  cachedTokens: number;
  cost: number;
  waitedMs: number;
  ms: number;
  startedAt: number;
}

export interface WholeTurn extends ListedTurn {
  input: Input;
  events: TimedEvent[];
  replayOf: string | null;
  previousId: string | null;
  nextId: string | null;
  /** When it was written, as far as that is still known. */
  sentAt: number;
  /** It sent, or began to send, a write. */
  wrote: boolean;
}

/** Of each text, in a list. */
export const LISTED_CHARS = 400;

const columns = (textLength: number): string => `id, person_id as "personId",
  ${nameOf('person_id')} as "personName", conversation_id as "conversationId", channel, lane, kind, language,
  left(input_text, ${textLength}) as "inputText", left(reply_text, ${textLength}) as "replyText", route, status,
  tools, model, input_tokens as "inputTokens", output_tokens as "outputTokens", cached_tokens as "cachedTokens",
  cost, waited_ms as "waitedMs", ms, ${epochMs('started_at')} as "startedAt"`;

const neighbour = (sign: '<' | '>'): string => `
  select other.id from turns as other
  where other.conversation_id = turns.conversation_id and other.started_at ${sign} turns.started_at
  order by other.started_at ${sign === '<' ? 'desc' : 'asc'} limit 1`;

function conditionsOf(filter: TurnFilter): Conditions {
  const { q = '', before, lane } = filter;
  const where = new Conditions()
    .add('person_id = ?', filter.person)
    .add('status = ?', filter.status)
    // A replay that went badly is nobody's failure.
    .add('route <> ?', filter.status && !filter.route ? REPLAY : undefined)
    .add('? = any(tools)', filter.tool)
    .add('route = ?', filter.route)
    .add('channel = ?', filter.channel)
    .add(lane ? 'lane = ?' : 'lane <> ?', lane ?? 'upkeep')
    .add('conversation_id = ?', filter.conversation)
    .add('started_at >= ?', dateOf(filter.from))
    .add('started_at <= ?', dateOf(filter.to))
    .add('id = any(?)', filter.ids)
    .add('id in (select turn_id from replays where original_id = ?)', filter.replaysOf)
    .add('(started_at, id) < (?, ?)', dateOf(before?.startedAt), before?.id);
  for (const word of q.split(/\s+/).filter(Boolean))
    where.add('search like lower(?) or id = ?', containing(word), word);
  return where;
}

/** Finds finished turns for the dashboard. */
export class TurnSearch {
  constructor(private readonly sql: Sql) {}

  /** Newest first. */
  list(filter: TurnFilter, limit: number, textLength = LISTED_CHARS): Promise<ListedTurn[]> {
    const where = conditionsOf(filter);
    return this.sql.query(
      `select ${columns(textLength)} from turns where ${where} order by started_at desc, id desc limit ${where.bind(limit)}`,
      where.params,
    );
  }

  async find(id: string): Promise<WholeTurn | undefined> {
    const [turn] = await this.sql.query<WholeTurn>(
      `select ${columns(1e6)}, input, events, (${neighbour('<')}) as "previousId", (${neighbour('>')}) as "nextId",
         (select original_id from replays where turn_id = turns.id) as "replayOf",
         ${epochMs('coalesce((select sent_at from inbox where turn_id = turns.id), started_at)')} as "sentAt",
         exists (select from effects where turn_id = turns.id) as wrote
       from turns where id = $1`,
      [id],
    );
    return turn;
  }

  /** The routes and tools of the latest turns. */
  async facets(): Promise<{ routes: string[]; tools: string[] }> {
    const [row] = await this.sql.query<{ routes: string[]; tools: string[] }>(
      `with recent as (select route, tools from turns where lane <> 'upkeep' order by started_at desc limit 5000)
       select array(select distinct route from recent order by 1) as routes,
         array(select distinct unnest(tools) from recent order by 1) as tools`,
    );
    return row ?? { routes: [], tools: [] };
  }

  async conversation(id: string): Promise<Conversation | undefined> {
    const query = 'select id, address, person_id as "personId", lane from conversations where id = $1';
    return (await this.sql.query<Conversation>(query, [id]))[0];
  }

  async noteReplay(turnId: string, originalId: string): Promise<void> {
    await this.sql.query('insert into replays (turn_id, original_id) values ($1, $2)', [turnId, originalId]);
  }
}
