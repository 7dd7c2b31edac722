import { draftSchema, type Policy, type Rule, type RuleDraft } from '../home/policy/rule.ts';
import type { Bus } from './bus.ts';
import { json, type Sql } from './database.ts';

export const RULES_TABLE = 'rules';

/** The household's rules and protected devices. */
export class Rules {
  constructor(
    private readonly sql: Sql,
    private readonly bus?: Bus,
  ) {}

  /** One statement, since it runs before every write to the home. */
  async load(): Promise<Policy> {
    const [row] = await this.sql.query<{
      rules: { id: number; body: unknown }[];
      protected: string[];
      ways_in: Record<string, boolean>;
    }>(
      `select (select coalesce(jsonb_agg(jsonb_build_object('id', id, 'body', body) order by id), '[]')
               from rules) as rules,
              (select coalesce(jsonb_agg(entity_id order by entity_id), '[]')
               from protected_entities) as protected,
              (select coalesce(jsonb_object_agg(entity_id, is_way_in), '{}') from ways_in) as ways_in`,
    );
    return {
      rules: (row?.rules ?? []).map(({ id, body }) => ({ id, ...draftSchema.parse(body) })),
      protectedIds: new Set(row?.protected),
      waysIn: new Map(Object.entries(row?.ways_in ?? {})),
    };
  }

  /** Adding a rule that exists returns that one. */
  async add(draft: RuleDraft, createdBy: string): Promise<Rule> {
    const body = draftSchema.parse(draft);
    const [row] = await this.sql.query<{ id: number }>(
      `insert into rules (person_id, body, created_by) values ($1, $2, $3)
       on conflict (body) do update set body = excluded.body returning id`,
      [body.person ?? null, json(body), createdBy],
    );
    if (!row) throw new Error('The rule was not stored');
    this.changed();
    return { id: row.id, ...body };
  }

  async remove(id: number): Promise<void> {
    await this.sql.query('delete from rules where id = $1', [id]);
    this.changed();
  }

  /** Gives an end to each of a person's open-ended permissions. */
  async endGrantsOf(personId: string, at: number): Promise<void> {
    const rows = await this.sql.query<{ body: RuleDraft; created_by: string }>(
      `delete from rules where person_id = $1 and body->>'effect' <> 'deny' and body->'expiresAt' is null
       returning body, created_by`,
      [personId],
    );
    for (const { body, created_by } of rows) await this.add({ ...body, expiresAt: at }, created_by);
  }

  async setProtected(entityId: string, isProtected: boolean): Promise<void> {
    await this.sql.query(
      isProtected
        ? 'insert into protected_entities (entity_id) values ($1) on conflict do nothing'
        : 'delete from protected_entities where entity_id = $1',
      [entityId],
    );
    this.changed();
  }

  async setWayIn(entityId: string, isWayIn: boolean): Promise<void> {
    await this.sql.query(
      `insert into ways_in (entity_id, is_way_in) values ($1, $2)
       on conflict (entity_id) do update set is_way_in = excluded.is_way_in`,
      [entityId, isWayIn],
    );
    this.changed();
  }

  /** Tells every process to load the rules again. */
  changed(): void {
    this.bus?.publish('changed', { table: RULES_TABLE });
  }
}
