import type { Bus } from './bus.ts';
import { dateOf } from './conditions.ts';
import { json, type Sql } from './database.ts';
import type { Due, Plan } from './plan.ts';

export const PLANS_TABLE = 'plans';

export interface StoredPlan {
  plan: Plan;
  dueAt: number | null;
}

interface Row {
  body: Plan;
  due_at: Date | null;
}

function storedOf({ body, due_at }: Row): StoredPlan {
  return { plan: body, dueAt: due_at?.getTime() ?? null };
}

export class Plans {
  constructor(
    private readonly sql: Sql,
    private readonly bus: Bus,
  ) {}

  /** Replaces the owner's routine of the same phrase, and an earlier end to the same timed action. */
  async add(plan: Plan, start: { dueAt?: number; phrase?: string; passing?: boolean }): Promise<void> {
    await this.sql.query(
      `with replaced as (
         delete from plans where id <> $1 and (
           (phrase = $6 and (person_id = $2 or (body ? 'shared' and $4::jsonb ? 'shared')))
           or (person_id = $2 and body ? 'ending' and $4::jsonb ? 'ending' and body -> 'calls' = $4::jsonb -> 'calls')))
       insert into plans (id, person_id, kind, body, due_at, phrase, passing)
       values ($1, $2, $3, $4, $5, $6, $7) on conflict (id) do nothing`,
      [
        plan.id,
        plan.conversation.personId,
        plan.trigger.kind,
        json(plan),
        dateOf(start.dueAt),
        start.phrase ?? null,
        start.passing ?? false,
      ],
    );
    this.bus.publish('changed', { table: PLANS_TABLE });
  }

  /** Everyone's, or a person's own and the shared routines. The soonest comes first. */
  async list(personId?: string): Promise<StoredPlan[]> {
    const rows = await this.sql.query<Row>(
      `select body, due_at from plans where $1::text is null or person_id = $1 or body ? 'shared'
       order by due_at nulls last, created_at, id`,
      [personId ?? null],
    );
    return rows.map(storedOf);
  }

  async find(id: string): Promise<Plan | undefined> {
    return (await this.sql.query<Row>('select body from plans where id = $1', [id]))[0]?.body;
  }

  async count(personId: string): Promise<number> {
    const [row] = await this.sql.query<{ count: number }>('select count(*) from plans where person_id = $1', [
      personId,
    ]);
    return row?.count ?? 0;
  }

  /** A person's own routine comes before the household's. */
  async routine(phrase: string, personId: string): Promise<Plan | undefined> {
    const [row] = await this.sql.query<Row>(
      `select body from plans where phrase = $1 and (person_id = $2 or body ? 'shared') order by person_id <> $2 limit 1`,
      [phrase, personId],
    );
    return row?.body;
  }

  /** False if it has fired or was cancelled already. */
  async cancel(id: string): Promise<boolean> {
    const rows = await this.sql.query('delete from plans where id = $1 returning id', [id]);
    this.bus.publish('changed', { table: PLANS_TABLE });
    return rows.length > 0;
  }

  async watches(): Promise<Plan[]> {
    return (await this.sql.query<Row>(`select body from plans where kind = 'state'`)).map(({ body }) => body);
  }

  /**
   * Notes what a worker saw of a watch. Every worker sees each change, so only the first to report
   * it changes anything. A watch that must hold, or is in its quiet time, is called off when its
   * test fails again; any other fires even for a moment's change.
   */
  async observe(
    id: string,
    seen: { passing: boolean; at: number; holdMs: number },
    now: number,
  ): Promise<void> {
    await this.sql.query(
      `update plans set passing = $2, seen_at = $3, due_at = case
         when $2 then coalesce(due_at, greatest($4::timestamptz + $5 * interval '1 ms', quiet_until))
         when $5 = 0 and due_at <= $4 then due_at end
       where id = $1 and passing <> $2 and seen_at <= $3`,
      [id, seen.passing, seen.at, new Date(now), seen.holdMs],
    );
  }

  /** Inside a transaction, `lock` keeps other workers off these rows until it commits. */
  async due(now: number, { watches, lock }: { watches: boolean; lock: boolean }): Promise<Due[]> {
    const rows = await this.sql.query<Row & { due_at: Date }>(
      `select body, due_at from plans where due_at <= $1 and ($2 or kind <> 'state')
       order by due_at limit 100 ${lock ? 'for update skip locked' : ''}`,
      [new Date(now), watches],
    );
    return rows.map(({ body, due_at }) => ({ plan: body, dueAt: due_at.getTime() }));
  }

  async rearm(id: string, next: { dueAt?: number; quietUntil?: number }): Promise<void> {
    await this.sql.query('update plans set due_at = $2, quiet_until = $3 where id = $1', [
      id,
      dateOf(next.dueAt),
      dateOf(next.quietUntil),
    ]);
  }
}
