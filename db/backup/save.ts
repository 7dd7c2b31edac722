import { open, readdir, rename, rm, stat } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { MINUTE } from '../../core/clock.ts';
import { messageOf, SetupError } from '../../core/errors.ts';
import { newId } from '../../core/ids.ts';
import type { Database, Sql } from '../database.ts';
import { appliedMigrations } from '../migrate.ts';
import { hearthTables, prepareForText, quoted, type Table } from './catalog.ts';
import { FORMAT, type Header, type Line, readHeader } from './format.ts';

/** A draft's name ends in its writer's process id and a random id. */
const DRAFT = /\.hearth-(\d+)-[\w-]{16}\.part$/;
/** Release 0.1.0 added only the random id. */
const OLD_ENDING = /\.[\w-]{16}\.part$/;

/** Writes the database as of one instant. An earlier backup at `path` is replaced only by a whole one. */
export async function saveBackup(db: Database, path: string, now: number): Promise<{ rows: number }> {
  await refuseToOverwriteOtherFiles(path);
  await clearDrafts(path);
  const draft = `${path}.hearth-${process.pid}-${newId()}.part`;
  const total = { rows: 0 };
  try {
    const file = await open(draft, 'wx', 0o600);
    const write = async (chunks: AsyncIterable<Buffer>): Promise<void> => {
      for await (const chunk of chunks) await file.appendFile(chunk);
      await file.sync();
    };
    await db
      .transaction((sql) =>
        pipeline(dump(sql, now, total), createGzip({ level: 3, chunkSize: 1 << 18 }), write),
      )
      .finally(() => file.close());
    await rename(draft, path);
    return total;
  } catch (error) {
    await rm(draft, { force: true }).catch(() => {});
    if (!(error as NodeJS.ErrnoException).syscall) throw error;
    throw new SetupError(`Cannot write ${path}: ${messageOf(error).replace(/, \w+ '.*/, '')}.`);
  }
}

/** Removes what killed backups left in the folder, under any name. A running backup's draft stays. */
async function clearDrafts(path: string): Promise<void> {
  for (const name of await readdir(dirname(path)).catch(() => [])) {
    const [draft, pid] = [join(dirname(path), name), DRAFT.exec(name)?.[1]];
    const isOld = OLD_ENDING.test(name) && name.replace(OLD_ENDING, '') === basename(path);
    if (pid ? await isAbandoned(draft, Number(pid)) : isOld) await rm(draft).catch(() => {});
  }
}

/** A process id may have been given out again, so a draft that has stopped growing goes too. */
async function isAbandoned(draft: string, pid: number): Promise<boolean> {
  try {
    process.kill(pid, 0);
    return Math.abs(Date.now() - (await stat(draft)).mtimeMs) > 10 * MINUTE;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code !== 'EPERM';
  }
}

async function refuseToOverwriteOtherFiles(path: string): Promise<void> {
  const existing = await stat(path).catch(() => undefined);
  if (!existing) return;
  if (existing.isFile() && (existing.size === 0 || (await readHeader(path).catch(() => false)))) return;
  throw new SetupError(`${path} already exists and is not a Hearth backup. Choose another file name.`);
}

async function* dump(sql: Sql, now: number, total: { rows: number }): AsyncGenerator<string> {
  await sql.query('set transaction isolation level repeatable read, read only');
  await prepareForText(sql);
  const migrations = await appliedMigrations(sql);
  yield lineOf({ hearthBackup: FORMAT, createdAt: new Date(now).toISOString(), migrations });
  for (const table of (await hearthTables(sql)).filter(({ isKept }) => isKept)) {
    const columns = table.columns.map(({ name }) => name);
    yield lineOf({ table: table.name, columns, sequences: await sequencesOf(sql, table) });
    // A row that holds a file may be megabytes long.
    const batch = table.columns.some(({ type }) => type === 'bytea') ? 2 : 250;
    const values = columns.map((name) => `${quoted(name)}::text`).join(', ');
    await sql.query(
      `declare backup no scroll cursor for select to_json(array[${values}])::text as line from ${quoted(table.name)}`,
    );
    for (let fetched = batch; fetched === batch; ) {
      const rows = await sql.query<{ line: string }>(`fetch ${batch} from backup`);
      fetched = rows.length;
      total.rows += fetched;
      yield rows.map(({ line }) => `${line}\n`).join('');
    }
    await sql.query('close backup');
  }
  yield lineOf(total);
}

/** The last number that each counting column gave out, which may be past its highest surviving row. */
async function sequencesOf(sql: Sql, { name, columns }: Table): Promise<Record<string, string>> {
  const rows = await sql.query<{ name: string; last: string | null }>(
    `select name, pg_sequence_last_value(pg_get_serial_sequence($1, name)::regclass)::text as last
     from unnest($2::text[]) as name`,
    [quoted(name), columns.map((column) => column.name)],
  );
  return Object.fromEntries(rows.flatMap(({ name, last }) => (last === null ? [] : [[name, last]])));
}

function lineOf(value: Header | Line): string {
  return `${JSON.stringify(value)}\n`;
}
