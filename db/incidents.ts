import { json, type Sql } from './database.ts';

/** `blind` is Home Assistant being away. */
export const hazards = ['smoke', 'carbon_monoxide', 'gas', 'leak', 'alarm', 'blind'] as const;
export type Hazard = (typeof hazards)[number];

/** Times are epoch milliseconds, and people are given by id. */
export interface Incident {
  id: string;
  entityId: string;
  hazard: Hazard;
  name: string;
  room?: string;
  raisedAt: number;
  /** How often the sensor has gone off. */
  count: number;
  /** Home Assistant's times of the latest changes, by which a second worker's report of one is known. */
  stamps: number[];
  /** Absent while the hazard lasts. */
  clearedAt?: number;
  /** The last message said that it had cleared. */
  toldClear?: boolean;
  takenBy?: string;
  mutedBy?: string;
  snoozed?: { by: string; until: number };
  /** How many messages have been sent, and how many of them only repeated it. */
  round: number;
  repeats: number;
  repeatAt?: number;
  /** The latest message is out of date. */
  redrawAt?: number;
  told: string[];
  closedAt?: number;
}

export class Incidents {
  constructor(private readonly sql: Sql) {}

  /** The sensor's latest incident. Until the transaction ends, no other worker gets it or raises one. */
  async lock(entityId: string): Promise<Incident | undefined> {
    await this.sql.query(`select pg_advisory_xact_lock(hashtext('incident ' || $1))`, [entityId]);
    const latest = 'where entity_id = $1 order by closed_at is null desc, raised_at desc limit 1';
    return (await this.select(latest, [entityId]))[0];
  }

  async find(id: string): Promise<Incident | undefined> {
    return (await this.select('where id = $1', [id]))[0];
  }

  open(): Promise<Incident[]> {
    return this.select('where closed_at is null order by raised_at');
  }

  due(now: number): Promise<Incident[]> {
    return this.select('where closed_at is null and due_at <= $1', [new Date(now)]);
  }

  /** Those still open or raised after `since`, newest first. */
  recent(since: number, limit: number): Promise<Incident[]> {
    const newest = 'where closed_at is null or raised_at > $1 order by raised_at desc limit $2';
    return this.select(newest, [new Date(since), limit]);
  }

  async save(incident: Incident, dueAt: number | undefined): Promise<void> {
    const { id, entityId, raisedAt, closedAt } = incident;
    const dates = [raisedAt, dueAt, closedAt].map((at) => (at === undefined ? null : new Date(at)));
    await this.sql.query(
      `insert into incidents (id, entity_id, body, raised_at, due_at, closed_at) values ($1, $2, $3, $4, $5, $6)
       on conflict (id) do update set body = $3, due_at = $5, closed_at = $6`,
      [id, entityId, json(incident), ...dates],
    );
  }

  muted(): Promise<{ entityId: string; name: string }[]> {
    return this.sql.query('select entity_id as "entityId", name from muted_sensors order by name');
  }

  async isMuted(entityId: string): Promise<boolean> {
    return (await this.sql.query('select from muted_sensors where entity_id = $1', [entityId])).length > 0;
  }

  async mute(entityId: string, name: string): Promise<void> {
    await this.sql.query('insert into muted_sensors values ($1, $2) on conflict do nothing', [
      entityId,
      name,
    ]);
  }

  /** Also forgets what was seen of it, so that a sensor which is still on is reported again. */
  async unmute(entityId: string): Promise<boolean> {
    const rows = await this.sql.query(
      `with forgotten as (
         update incidents set body = body || '{"stamps": []}' where entity_id = $1 and closed_at is not null)
       delete from muted_sensors where entity_id = $1 returning 1`,
      [entityId],
    );
    return rows.length > 0;
  }

  private async select(rest: string, params: unknown[] = []): Promise<Incident[]> {
    return (await this.sql.query<{ body: Incident }>(`select body from incidents ${rest}`, params)).map(
      ({ body }) => body,
    );
  }
}
