import { readdirSync, readFileSync } from 'node:fs';
import { messageOf, SetupError } from '../core/errors.ts';
import { packageFile } from '../core/package-file.ts';
import type { Sql } from './database.ts';

export interface Migration {
  name: string;
  script: string;
}

/** "HRTH" */
const MIGRATION_LOCK = 0x48525448;

export function knownMigrations(): Migration[] {
  return readdirSync(packageFile('db/migrations'))
    .filter((file) => /^\d{3}-.+\.sql$/.test(file))
    .sort()
    .map((file) => ({
      name: file.slice(0, -'.sql'.length),
      script: readFileSync(packageFile('db/migrations', file), 'utf8'),
    }));
}

export async function appliedMigrations(sql: Sql): Promise<string[]> {
  const rows = await sql.query<{ name: string }>('select name from hearth_migrations order by name');
  return rows.map(({ name }) => name);
}

/** The names that only a newer Hearth knows. */
export function unknownAmong(names: string[], migrations: Migration[]): string[] {
  return names.filter((name) => !migrations.some((migration) => migration.name === name));
}

/** Applies whichever are missing. Call it inside a transaction: processes that start together take turns. */
export async function migrate(sql: Sql, migrations: Migration[] = knownMigrations()): Promise<void> {
  await sql.query(`select pg_advisory_xact_lock(${MIGRATION_LOCK})`);
  await requireUtf8(sql);
  await sql
    .query(
      'create table if not exists hearth_migrations (name text primary key, applied_at timestamptz not null default now())',
    )
    .catch((error) => {
      throw new SetupError(
        `Cannot create tables: ${messageOf(error)}. Make the user in DATABASE_URL the database's owner.`,
      );
    });
  const applied = await appliedMigrations(sql);
  const unknown = unknownAmong(applied, migrations);
  if (unknown.length > 0) {
    throw new SetupError(
      `This database was written by a newer Hearth (it has ${unknown.join(', ')}). ` +
        'Nothing was changed. Upgrade Hearth, or restore an older backup into an empty database.',
    );
  }
  for (const { name, script } of migrations.filter(({ name }) => !applied.includes(name))) {
    await sql.query(script).catch((error) => {
      throw new SetupError(`Migration ${name} failed: ${messageOf(error)}. Nothing was changed.`);
    });
    await sql.query('insert into hearth_migrations (name) values ($1)', [name]);
  }
}

async function requireUtf8(sql: Sql): Promise<void> {
  const [row] = await sql.query<{ server_encoding: string }>('show server_encoding');
  if (row?.server_encoding === 'UTF8') return;
  throw new SetupError(
    `The database in DATABASE_URL is in ${row?.server_encoding}, and Hearth needs UTF-8. ` +
      'Make one with: createdb --encoding UTF8 --locale C.UTF-8 --template template0 hearth',
  );
}
