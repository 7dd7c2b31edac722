import { json, type Sql } from './database.ts';

export interface LogRecord {
  id: string;
  at: Date;
  fields: Record<string, string | number>;
}

/** Personal logs. Every query names the person, so nobody reaches another's. */
export class Records {
  constructor(private readonly sql: Sql) {}

  async add(personId: string, log: string, { id, at, fields }: LogRecord): Promise<void> {
    await this.sql.query(
      'insert into records (id, person_id, log, at, fields) values ($1, $2, $3, $4, $5) on conflict do nothing',
      [id, personId, log, at, json(fields)],
    );
  }

  /** Newest first, each with the size of the whole log. */
  latest(personId: string, log: string, limit?: number): Promise<(LogRecord & { total: number })[]> {
    return this.sql.query(
      `select id, at, fields, count(*) over () as total from records
       where person_id = $1 and log = $2 order by at desc, id limit $3`,
      [personId, log, limit ?? null],
    );
  }

  /** Undefined if there is no such entry. */
  async move(personId: string, id: string, at: Date): Promise<(LogRecord & { log: string }) | undefined> {
    const query = 'update records set at = $3 where person_id = $1 and id = $2 returning id, log, at, fields';
    return (await this.sql.query<LogRecord & { log: string }>(query, [personId, id, at]))[0];
  }

  async remove(personId: string, id: string): Promise<boolean> {
    const query = 'delete from records where person_id = $1 and id = $2 returning id';
    return (await this.sql.query(query, [personId, id])).length > 0;
  }
}
