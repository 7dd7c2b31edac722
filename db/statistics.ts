import { SECOND } from '../core/clock.ts';
import { type Lane, lanes } from '../core/conversation.ts';
import { epochMs, IS_SERVED, IS_UNMARKED_FAILURE, nameOf } from './conditions.ts';
import type { Sql } from './database.ts';

export interface TurnFigures {
  turns: number;
  failed: number;
  notUnderstood: number;
  answeredByModel: number;
  withoutModel: number;
  p50Ms: number | null;
  p95Ms: number | null;
  tokens: number;
  cost: number;
}

export interface PeriodFigures {
  totals: TurnFigures;
  /** One for each bucket, oldest first. */
  series: TurnFigures[];
  routes: { route: string; turns: number }[];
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

/** Of `turns`. PostgreSQL hashes the marks once, or probes their index if they are many. A join would read `turns` twice. */
function isMarked(reason: 'failed' | 'not_understood'): string {
  return `exists (select from attention where turn_id = turns.id and reason = '${reason}')`;
}

/**
 * `turns` is wide, so it is read once, a bucket at a time, and all else is worked out from these parts.
 * The row with no bucket is for the whole period. Tokens count whoever spent them, as they do in `usage`.
 */
const FIGURES = `
  with buckets as (
    select bucket, $1::timestamptz + bucket * $2::interval as start from generate_series(0, $3::int - 1) as bucket),
  parts as materialized (
    select bucket, part.* from buckets, lateral (
      select route, lane, ${isMarked('failed')} as is_failed, ${isMarked('not_understood')} as is_missed,
        count(*) as turns, count(model) as by_model, array_agg(waited_ms + ms) as times,
        sum(input_tokens + output_tokens) as tokens, sum(cost) as cost
      from turns where started_at >= start and started_at < start + $2::interval group by 1, 2, 3, 4) as part),
  served as not materialized (select * from parts where ${IS_SERVED}),
  unmarked as materialized (
    select floor(date_part('epoch', started_at - $1) / date_part('epoch', $2::interval))::int as bucket,
      count(*) as turns, count(model) as by_model
    from turns where ${IS_UNMARKED_FAILURE} and started_at >= $1 and started_at < $1 + $3::int * $2::interval
    group by 1)
  select wanted, counts.turns, counts.failed + failures.turns as failed, "notUnderstood",
    counts.by_model - failures.by_model as "answeredByModel", "withoutModel",
    ranks[1] as "p50Ms", ranks[2] as "p95Ms", tokens, cost,
    case when wanted is null then (
      select json_agg(used order by turns desc, route)
      from (select route, sum(turns) as turns from served group by route) as used) end as routes
  from (select bucket as wanted from buckets union all select null) as rows,
    lateral (
      select coalesce(sum(turns), 0)::int as turns, coalesce(sum(turns) filter (where is_failed), 0)::int as failed,
        coalesce(sum(turns) filter (where is_missed), 0)::int as "notUnderstood",
        coalesce(sum(by_model) filter (where not is_failed and not is_missed), 0)::int as by_model,
        coalesce(sum(turns - by_model), 0)::int as "withoutModel"
      from served where bucket = coalesce(wanted, bucket)) as counts,
    lateral (
      select coalesce(sum(turns), 0)::int as turns, coalesce(sum(by_model), 0)::int as by_model
      from unmarked where bucket = coalesce(wanted, bucket)) as failures,
    lateral (
      select coalesce(sum(tokens), 0)::bigint as tokens, coalesce(sum(cost), 0) as cost
      from parts where bucket = coalesce(wanted, bucket)) as spent,
    lateral (
      select percentile_cont(array[0.5, 0.95]) within group (order by ms) as ranks
      from (select unnest(times) as ms from served where lane = 'chat' and bucket = coalesce(wanted, bucket)) as times
    ) as latency
  order by wanted nulls first`;

/** Figures over the whole fleet, for the overview and for /metrics. */
export class Statistics {
  constructor(private readonly sql: Sql) {}

  async figures(since: number, bucketMs: number, buckets: number): Promise<PeriodFigures> {
    type Row = TurnFigures & { wanted: number | null; routes: PeriodFigures['routes'] | null };
    const rows = await this.sql.query<Row>(FIGURES, [
      new Date(since),
      `${bucketMs / SECOND} seconds`,
      buckets,
    ]);
    const [totals, ...series] = rows.map(({ wanted: _wanted, routes: _routes, ...figures }) => figures);
    return { totals: totals as TurnFigures, series, routes: rows[0]?.routes ?? [] };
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
