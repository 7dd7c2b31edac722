import pg from 'pg';
import type { Sql } from '../database.ts';
import { knownMigrations } from '../migrate.ts';

export const quoted = pg.escapeIdentifier;

export interface Table {
  name: string;
  /** Unlogged tables hold nothing worth keeping, and a restore must not sign a browser back in. */
  isKept: boolean;
  /** Without generated columns. */
  columns: { name: string; type: string }[];
}

/** The tables that a migration made. Whatever else shares the database is neither saved nor replaced. */
export function hearthTables(sql: Sql): Promise<Table[]> {
  const names = knownMigrations().flatMap(({ script }) =>
    [
      ...script.matchAll(
        /\b(?:create\s+(?:unlogged\s+)?table(?:\s+if\s+not\s+exists)?|rename\s+to)\s+"?(\w+)/gi,
      ),
    ].map(([, name]) => name),
  );
  return sql.query(
    `select relname as name, relpersistence = 'p' and relname <> 'sign_ins' as "isKept",
       json_agg(json_build_object('name', attname, 'type', format_type(atttypid, atttypmod)) order by attnum) as columns
     from pg_class join pg_attribute on attrelid = pg_class.oid
     where relnamespace = 'public'::regnamespace and relkind = 'r' and relname = any($1)
       and attnum > 0 and not attisdropped and attgenerated = ''
     group by relname, relpersistence order by relname`,
    [names],
  );
}

/** Values travel as Postgres's own text, which these settings make the same on every server. */
export async function prepareForText(sql: Sql): Promise<void> {
  await sql.query(`
    set local datestyle = 'ISO'; set local intervalstyle = 'postgres'; set local bytea_output = 'hex';
    set local extra_float_digits = 3; set local idle_in_transaction_session_timeout = 0`);
}
