import { type Lane, lanes } from '../core/conversation.ts';
import { REPLAY } from '../core/replay.ts';
import { epochMs, nameOf } from './conditions.ts';
import type { Sql } from './database.ts';

export interface TurnFigures {
  turns: number;
  failed: number;
  withoutModel: number;
  p50Ms: number | null;
  p95Ms: number | null;
  tokens: number;
  cost: number;
}

export interface Spending {
  day: string;
  personId: string;
  personName: string;
  model: string;
  calls: number;
  inputTokens: number;
  outputTokens: number;
  cachedTokens: number;
  cost: number;
}

export interface QueueDepth {
  lane: Lane;
  waiting: number;
  running: number;
  oldestMs: number | null;
}

/** The turns that someone in the household was served by. */
const SERVED = `started_at >= $1 and lane <> 'upkeep' and route <> '${REPLAY}'`;
const latency = (share: number): string =>
  `percentile_cont(${share}) within group (order by waited_ms + ms) filter (where lane = 'chat')`;
const FIGURES = `count(*) as turns, count(*) filter (where status = 'failed') as failed,
  count(*) filter (where model is null and status <> 'failed' and route <> 'model') as "withoutModel",
  ${latency(0.5)} as "p50Ms", ${latency(0.95)} as "p95Ms",
  coalesce(sum(input_tokens + output_tokens), 0) as tokens, coalesce(sum(cost), 0) as cost`;

/** Figures over the whole fleet, for the overview and for /metrics. */
export class Statistics {
  constructor(private readonly sql: Sql) {}

  async totals(since: number): Promise<TurnFigures> {
    const query = `select ${FIGURES} from turns where ${SERVED}`;
    return (await this.sql.query<TurnFigures>(query, [new Date(since)]))[0] as TurnFigures;
  }

  /** Only the buckets that have turns, numbered from 0 at `since`. */
  buckets(since: number, bucketMs: number): Promise<(TurnFigures & { bucket: number })[]> {
    return this.sql.query(
      `select floor(date_part('epoch', started_at - $1) * 1000 / $2)::int as bucket, ${FIGURES}
       from turns where ${SERVED} group by 1`,
      [new Date(since), bucketMs],
    );
  }

  routes(since: number): Promise<{ route: string; turns: number }[]> {
    return this.sql.query(
      `select route, count(*) as turns from turns where ${SERVED} group by 1 order by 2 desc, 1`,
      [new Date(since)],
    );
  }

  spending(firstDay: string): Promise<Spending[]> {
    return this.sql.query(
      `select day::text, person_id as "personId", ${nameOf('person_id')} as "personName", model, calls,
         input_tokens as "inputTokens", output_tokens as "outputTokens", cached_tokens as "cachedTokens", cost
       from usage where day >= $1 order by day, person_id, model`,
      [firstDay],
    );
  }

  /** From the inbox, which is the record. BullMQ holds only wake-ups. */
  async queues(): Promise<QueueDepth[]> {
    const rows = await this.sql.query<QueueDepth>(
      `select lane, count(*) - count(distinct id) filter (where lease_until > now()) as waiting,
         count(distinct id) filter (where lease_until > now()) as running,
         ${epochMs('now() - min(accepted_at)')} as "oldestMs"
       from inbox join conversations on id = conversation_id where status = 'waiting' group by lane`,
    );
    return lanes.map(
      (lane) => rows.find((row) => row.lane === lane) ?? { lane, waiting: 0, running: 0, oldestMs: null },
    );
  }

  async ping(): Promise<void> {
    await this.sql.query('select 1');
  }
}
