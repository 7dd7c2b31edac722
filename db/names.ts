import type { TaughtName } from '../home/ontology/additions.ts';
import { keyOf } from '../language/words.ts';
import type { Bus } from './bus.ts';
import type { Sql } from './database.ts';

export const NAMES_TABLE = 'names';

/** Names and synonyms that the household added. Every process hears of a change. */
export class Names {
  constructor(
    private readonly sql: Sql,
    private readonly bus: Bus,
  ) {}

  list(): Promise<TaughtName[]> {
    return this.sql.query<TaughtName>('select name, kind, target from names order by created_at, key');
  }

  /** A name that was taught before takes the new meaning. */
  async save({ name, kind, target }: TaughtName): Promise<void> {
    await this.sql.query(
      `insert into names (key, name, kind, target) values ($1, $2, $3, $4)
       on conflict (key) do update set name = $2, kind = $3, target = $4`,
      [keyOf(name), name, kind, target],
    );
    this.bus.publish('changed', { table: NAMES_TABLE });
  }

  async remove(name: string): Promise<void> {
    await this.sql.query('delete from names where key = $1', [keyOf(name)]);
    this.bus.publish('changed', { table: NAMES_TABLE });
  }
}
