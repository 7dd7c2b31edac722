import { messageOf, SetupError } from '../../core/errors.ts';
import { DatabaseUnavailableError } from '../../core/unavailable.ts';
import { type Database, json, type Sql } from '../database.ts';
import { knownMigrations, migrate, unknownAmong } from '../migrate.ts';
import { Processes } from '../processes.ts';
import { hearthTables, prepareForText, quoted, type Table } from './catalog.ts';
import { damaged, FORMAT, type Header, readHeader, readLines } from './format.ts';

const BATCH_CHARS = 1_000_000;

/** Refuses a file that this version cannot load. */
export async function checkBackup(path: string): Promise<Header> {
  const header = await readHeader(path);
  if (header.hearthBackup > FORMAT || unknownAmong(header.migrations, knownMigrations()).length > 0) {
    throw new SetupError(`${path} was made by a newer Hearth. Upgrade this one first. Nothing was changed.`);
  }
  return header;
}

/** In one transaction: rebuilds the tables as the backup's version had them, fills them, and migrates on. */
export async function loadBackup(db: Database, path: string, force: boolean): Promise<{ rows: number }> {
  const { migrations } = await checkBackup(path);
  return db.transaction(async (sql) => {
    await prepareForText(sql);
    // Takes the migration lock, which keeps any process from starting meanwhile.
    await migrate(sql);
    const tables = await hearthTables(sql);
    await refuseIfRunning(sql);
    if (!force) await refuseIfInUse(sql, tables);
    await sql.query(`drop table hearth_migrations, ${namesOf(tables)} cascade`);
    await migrate(
      sql,
      knownMigrations().filter(({ name }) => migrations.includes(name)),
    );
    const rows = await fill(sql, path).catch((error) => {
      if (error instanceof SetupError || error instanceof DatabaseUnavailableError) throw error;
      throw new SetupError(`${path} could not be loaded: ${messageOf(error)}. Nothing was changed.`);
    });
    await migrate(sql);
    await sql.query('update conversations set lease_until = null where lease_until is not null');
    await sql.query(`analyze ${namesOf(tables)}`);
    return { rows };
  });
}

async function refuseIfRunning(sql: Sql): Promise<void> {
  const [running] = await new Processes(sql).alive();
  if (!running) return;
  throw new SetupError(
    `Hearth is running on this database (process ${running.pid} on ${running.host}). Stop it, then restore.`,
  );
}

async function refuseIfInUse(sql: Sql, tables: Table[]): Promise<void> {
  for (const { name } of tables.filter(({ isKept }) => isKept)) {
    const notSeeded = name === 'people' ? "where id <> 'operator'" : '';
    if ((await sql.query(`select from ${quoted(name)} ${notSeeded} limit 1`)).length === 0) continue;
    throw new SetupError(
      'This database already holds data, and a restore replaces all of it. ' +
        'Save it with `hearth backup FILE` if you want it, then add --force.',
    );
  }
}

/** Foreign keys come off while the rows go in, so the order of tables does not matter. */
async function fill(sql: Sql, path: string): Promise<number> {
  const tables = await hearthTables(sql);
  if (tables.length === 0) throw damaged(path, 'it names no migrations');
  const keys = await sql.query<{ owner: string; name: string; definition: string }>(
    `select conrelid::regclass::text as owner, conname as name, pg_get_constraintdef(oid) as definition
     from pg_constraint where contype = 'f' and conrelid = any($1::regclass[])`,
    [tables.map(({ name }) => quoted(name))],
  );
  for (const { owner, name } of keys) await sql.query(`alter table ${owner} drop constraint ${quoted(name)}`);
  await sql.query(`truncate ${namesOf(tables)}`);
  const rows = await insertRows(sql, path, tables);
  for (const { owner, name, definition } of keys) {
    await sql.query(`alter table ${owner} add constraint ${quoted(name)} ${definition}`);
  }
  return rows;
}

async function insertRows(sql: Sql, path: string, tables: Table[]): Promise<number> {
  let insert: string | undefined;
  let batch: string[] = [];
  let chars = 0;
  let rows = 0;
  let promised: number | undefined;
  const flush = async (): Promise<void> => {
    if (insert && batch.length > 0) {
      await sql.query(insert, [`[${batch.join()}]`]);
      rows += batch.length;
    }
    batch = [];
    chars = 0;
  };
  for await (const line of readLines(path)) {
    if (Array.isArray(line)) {
      const text = json(line);
      batch.push(text);
      chars += text.length;
      if (chars > BATCH_CHARS) await flush();
      continue;
    }
    await flush();
    if ('rows' in line) {
      promised = line.rows;
      continue;
    }
    const table = tables.find(({ name }) => name === line.table);
    if (!table) throw damaged(path, `it has an unknown table, ${line.table}`);
    insert = insertInto(table, line.columns);
    for (const [column, last] of Object.entries(line.sequences)) {
      await sql.query('select setval(pg_get_serial_sequence($1, $2), $3)', [
        quoted(table.name),
        column,
        last,
      ]);
    }
  }
  if (promised !== rows) throw damaged(path, 'it is incomplete');
  return rows;
}

function insertInto(table: Table, columns: string[]): string {
  // An unknown column gets Postgres's own error.
  const typeOf = (column: string): string =>
    table.columns.find(({ name }) => name === column)?.type ?? 'text';
  return `
    insert into ${quoted(table.name)} (${columns.map(quoted).join(', ')}) overriding system value
    select ${columns.map((column, at) => `(line ->> ${at})::${typeOf(column)}`).join(', ')}
    from jsonb_array_elements($1) as line`;
}

function namesOf(tables: Table[]): string {
  return tables.map(({ name }) => quoted(name)).join(', ');
}
