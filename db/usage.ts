import { DateTime } from 'luxon';
import type { Usage } from '../core/usage.ts';
import type { Sql } from './database.ts';

export interface ModelUsage extends Usage {
  model: string;
  cost: number;
}

/** A budget's day is the home's, wherever its workers run. As YYYY-MM-DD. */
export function usageDay(now: number, timeZone: string, daysBack = 0): string {
  const local = DateTime.fromMillis(now, { zone: timeZone });
  // A zone that Node does not know must not keep a turn from committing.
  return (local.isValid ? local : DateTime.fromMillis(now))
    .minus({ days: daysBack })
    .toFormat('yyyy-MM-dd', { locale: 'en' });
}

/** Adds `calls`, a JSON array of `ModelUsage`, to the day's totals of the `person_id` in `source`. */
export function addingUsage(source: string, day: string, calls: string): string {
  return `
    insert into usage (person_id, day, model, calls, input_tokens, output_tokens, cached_tokens, cost)
    select person_id, ${day}::date, model, count(*), sum(input), sum(output), sum(cached), sum(cost)
    from ${source}, json_to_recordset(${calls})
      as call (model text, input bigint, output bigint, cached bigint, cost float8)
    group by person_id, model order by model
    on conflict (person_id, day, model) do update set
      calls = usage.calls + excluded.calls, cost = usage.cost + excluded.cost,
      input_tokens = usage.input_tokens + excluded.input_tokens,
      output_tokens = usage.output_tokens + excluded.output_tokens,
      cached_tokens = usage.cached_tokens + excluded.cached_tokens`;
}

/** Model tokens by person and day, counted as each turn commits. */
export class TokenUsage {
  /** A `defaultBudget` of 0 is no limit. */
  constructor(
    private readonly sql: Sql,
    private readonly defaultBudget = 0,
  ) {}

  /** A budget of null is no limit. */
  async on(
    day: string,
    personId: string,
  ): Promise<{ used: number; budget: number | null; isDefault: boolean }> {
    const [row] = await this.sql.query<{ used: number; budgets: (number | null)[] | null }>(
      `select coalesce(sum(input_tokens + output_tokens), 0)::bigint as used,
         (select json_agg(daily_tokens) from budgets where person_id = $1) as budgets
       from usage where person_id = $1 and day = $2`,
      [personId, day],
    );
    const [budget = this.defaultBudget || null] = row?.budgets ?? [];
    return { used: row?.used ?? 0, budget, isDefault: !row?.budgets };
  }

  /** Infinity for someone with no limit. */
  async remaining(day: string, personId: string): Promise<number> {
    const { used, budget } = await this.on(day, personId);
    return budget === null ? Number.POSITIVE_INFINITY : Math.max(budget - used, 0);
  }

  /** Null lifts the limit for this person. */
  async setBudget(personId: string, dailyTokens: number | null): Promise<void> {
    await this.sql.query(
      `insert into budgets (person_id, daily_tokens) values ($1, $2)
       on conflict (person_id) do update set daily_tokens = $2`,
      [personId, dailyTokens],
    );
  }

  async useDefaultBudget(personId: string): Promise<void> {
    await this.sql.query('delete from budgets where person_id = $1', [personId]);
  }
}
