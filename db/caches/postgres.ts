import type { Cache } from '../cache.ts';
import type { Sql } from '../database.ts';

const after = (ms: string): string => `now() + ${ms}::float8 * interval '1 ms'`;

/** For several processes without Redis. The table is unlogged, so a write waits for no disk. */
export class PostgresCache implements Cache {
  constructor(private readonly sql: Sql) {}

  async get(key: string): Promise<string | undefined> {
    const [row] = await this.sql.query<{ value: string }>(
      'select value from cache where key = $1 and expires_at > now()',
      [`value:${key}`],
    );
    return row?.value;
  }

  async set(key: string, value: string, ttlMs: number): Promise<void> {
    await this.sql.query(
      `insert into cache (key, value, expires_at) values ($1, $2, ${after('$3')})
       on conflict (key) do update set value = $2, expires_at = excluded.expires_at`,
      [`value:${key}`, value, ttlMs],
    );
  }

  async count(key: string, windowMs: number): Promise<number> {
    const [row] = await this.sql.query<{ count: number }>(
      `insert into cache (key, count, expires_at) values ($1, 1, ${after('$2')})
       on conflict (key) do update set
         count = case when cache.expires_at > now() then cache.count + 1 else 1 end,
         expires_at = case when cache.expires_at > now() then cache.expires_at else excluded.expires_at end
       returning count`,
      [`count:${key}`, windowMs],
    );
    return row?.count ?? 1;
  }

  /**
   * A bucket expires when it is full again, and its `count` is the wait that the last taker was told.
   * More than a bucketful can be owed only if the clock has stepped back.
   */
  async take(key: string, { everyMs, burst }: { everyMs: number; burst: number }): Promise<number> {
    const [row] = await this.sql.query<{ count: number }>(
      `insert into cache (key, count, expires_at) values ($1, 0, ${after('$2')})
       on conflict (key) do update set (count, expires_at) = (
         select greatest(ceil(wait), 0),
           case when wait > 0 then cache.expires_at else greatest(full_at, at) + $2 * interval '1 ms' end
         from clock_timestamp() as at,
           lateral (select case when cache.expires_at < at + ($2 + $3::float8 + 1000) * interval '1 ms'
             then cache.expires_at else at end as full_at) as bucket,
           lateral (select extract(epoch from full_at - at) * 1000 - $3::float8 as wait) as due)
       returning count`,
      [`bucket:${key}`, everyMs, (burst - 1) * everyMs],
    );
    return row?.count ?? 0;
  }
}
