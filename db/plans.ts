import type { Bus } from './bus.ts';
import { dateOf } from './conditions.ts';
import { json, type Sql } from './database.ts';
import type { Plan, Seen } from './plan.ts';

export const PLANS_TABLE = 'plans';

/** What changes as a plan lives. */
export interface Progress {
  dueAt: number | null;
  /** A watch's record of each condition, by its place. */
  seen: Record<number, Seen>;
  /** A watch that has just fired stays silent until then. */
  quietUntil: number | null;
}

export interface StoredPlan extends Progress {
  plan: Plan;
}

interface Row {
  body: Plan;
  due_at: Date | null;
  seen: Progress['seen'];
  quiet_until: Date | null;
}

const COLUMNS = 'body, due_at, seen, quiet_until';

function storedOf({ body, due_at, seen, quiet_until }: Row): StoredPlan {
  return { plan: body, dueAt: due_at?.getTime() ?? null, seen, quietUntil: quiet_until?.getTime() ?? null };
}

export class Plans {
  constructor(
    private readonly sql: Sql,
    private readonly bus: Bus,
  ) {}

  /** Stores a plan, in the place of any with its id. `phrase` is a routine's, as messages are compared. */
  async put(plan: Plan, start: Partial<Progress> & { phrase?: string }): Promise<void> {
    await this.sql.query(
      `insert into plans (id, person_id, kind, body, due_at, phrase, seen) values ($1, $2, $3, $4, $5, $6, $7)
       on conflict (id) do update set body = excluded.body, due_at = excluded.due_at`,
      [
        plan.id,
        plan.conversation.personId,
        plan.trigger.kind,
        json(plan),
        dateOf(start.dueAt ?? undefined),
        start.phrase ?? null,
        json(start.seen ?? {}),
      ],
    );
    this.changed();
  }

  /** Everyone's, or a person's own and the shared routines. The soonest comes first. */
  list(personId?: string): Promise<StoredPlan[]> {
    return this.where(
      `$1::text is null or person_id = $1 or body ? 'shared' order by due_at nulls last, created_at, id`,
      [personId ?? null],
    );
  }

  async find(id: string): Promise<Plan | undefined> {
    return (await this.some([id]))[0]?.plan;
  }

  some(ids: string[]): Promise<StoredPlan[]> {
    return this.where('id = any($1::text[])', [ids]);
  }

  async count(personId: string): Promise<number> {
    const [row] = await this.sql.query<{ count: number }>('select count(*) from plans where person_id = $1', [
      personId,
    ]);
    return row?.count ?? 0;
  }

  /** The routines that a person can run, their own before the household's. */
  async routines(personId: string): Promise<Plan[]> {
    const found = await this.where(
      `phrase is not null and (person_id = $1 or body ? 'shared') order by person_id <> $1, created_at`,
      [personId],
    );
    return found.map(({ plan }) => plan);
  }

  /** Everyone's ends of timed actions. */
  async ends(): Promise<Plan[]> {
    return (await this.where(`due_at is not null and body ? 'ending' order by due_at`, [])).map(
      ({ plan }) => plan,
    );
  }

  /** For good. False if it has fired or was cancelled already. */
  async cancel(id: string): Promise<boolean> {
    const rows = await this.sql.query('delete from plans where id = $1 returning id', [id]);
    this.changed();
    return rows.length > 0;
  }

  /**
   * Replaces a plan with its next version, or removes it, and keeps what it was under `key` for
   * Undo. False if it has fired or was cancelled meanwhile.
   */
  async supersede(id: string, key: string, next?: { plan: Plan; dueAt?: number }): Promise<boolean> {
    const change = next
      ? 'update plans set body = $3, due_at = $4 where id in (select id from old)'
      : 'delete from plans where id in (select id from old)';
    const rows = await this.sql.query(
      `with old as (select id, person_id, body from plans where id = $1 for update),
       kept as (insert into cancelled_plans (id, person_id, body)
         select $2, person_id, body from old on conflict (id) do nothing)
       ${change} returning id`,
      [id, key, ...(next ? [json(next.plan), dateOf(next.dueAt)] : [])],
    );
    this.changed();
    return rows.length > 0;
  }

  /** What `supersede` kept under these keys. */
  async superseded(keys: string[]): Promise<Plan[]> {
    const rows = await this.sql.query<Row>(
      'select body from cancelled_plans where id = any($1::text[]) order by cancelled_at',
      [keys],
    );
    return rows.map(({ body }) => body);
  }

  async watchIds(): Promise<string[]> {
    const rows = await this.sql.query<{ id: string }>(`select id from plans where kind = 'state'`);
    return rows.map(({ id }) => id);
  }

  /**
   * Inside a transaction, `lock` keeps other workers off these rows until it commits. Without `home`,
   * watches are left out, and so is what waits for Home Assistant and fell due after `lateBefore`.
   */
  async due(
    now: number,
    { home, lateBefore, lock }: { home: boolean; lateBefore: number; lock: boolean },
  ): Promise<(StoredPlan & { dueAt: number })[]> {
    const found = await this.where(
      `due_at <= $1 and ($2 or kind <> 'state' and not (body ? 'retrying' and (body #>> '{trigger,at}')::float8 >= $3))
       order by due_at limit 100 ${lock ? 'for update skip locked' : ''}`,
      [new Date(now), home, lateBefore],
    );
    return found.map((stored) => ({ ...stored, dueAt: stored.dueAt ?? now }));
  }

  /** With `from`, it changes nothing and returns false if another worker has moved the plan on since that was read. */
  async advance(id: string, next: Progress, from?: Progress): Promise<boolean> {
    const rows = await this.sql.query(
      `update plans set due_at = $2, seen = $3, quiet_until = $4
       where id = $1 and ($5::jsonb is null or seen = $5::jsonb) returning id`,
      [
        id,
        dateOf(next.dueAt ?? undefined),
        json(next.seen),
        dateOf(next.quietUntil ?? undefined),
        from ? json(from.seen) : null,
      ],
    );
    return rows.length > 0;
  }

  private async where(condition: string, params: unknown[]): Promise<StoredPlan[]> {
    return (await this.sql.query<Row>(`select ${COLUMNS} from plans where ${condition}`, params)).map(
      storedOf,
    );
  }

  private changed(): void {
    this.bus.publish('changed', { table: PLANS_TABLE });
  }
}
