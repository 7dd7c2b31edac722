import type { Sql } from './database.ts';

/** The dashboard's cookies, by digest. */
export class SignIns {
  constructor(private readonly sql: Sql) {}

  async add(digest: string, now: number, expiresAt: number): Promise<void> {
    await this.sql.query(
      `with lapsed as (delete from sign_ins where expires_at <= $2)
       insert into sign_ins (digest, expires_at) values ($1, $3)`,
      [digest, new Date(now), new Date(expiresAt)],
    );
  }

  async has(digest: string, now: number): Promise<boolean> {
    const query = 'select 1 from sign_ins where digest = $1 and expires_at > $2';
    return (await this.sql.query(query, [digest, new Date(now)])).length > 0;
  }

  async remove(digest: string): Promise<void> {
    await this.sql.query('delete from sign_ins where digest = $1', [digest]);
  }
}
