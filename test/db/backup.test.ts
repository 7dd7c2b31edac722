import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { hearthTables } from '../../db/backup/catalog.ts';
import { loadBackup } from '../../db/backup/load.ts';
import { saveBackup } from '../../db/backup/save.ts';
import type { Database } from '../../db/database.ts';
import { FileStore } from '../../db/files.ts';
import { appliedMigrations, knownMigrations, migrate } from '../../db/migrate.ts';
import { dataFolder, opened, scratchFolder } from './places.ts';
import { chat, echo, rig, said } from './rig.ts';

const AWKWARD = '客厅\t"a"\\N\n\u2028\\u0000 😀';
const BYTES = Buffer.from([0, 1, 255]);

async function lived() {
  const home = await rig();
  const { db } = home.storage;
  const running = await home.worker(async () => said(AWKWARD, { checkpoint: { b: 1, a: [AWKWARD] } }));
  await home.send(chat('1'), AWKWARD);
  await expect.poll(() => home.texts('1')).toHaveLength(1);
  await running.close();
  await new FileStore(db).save('operator', { kind: 'image', name: 'a.png', mimeType: 'image/png' }, BYTES);
  await db.query("insert into settings select n::text, 'null' from generate_series(1, 600) as n");
  const path = join(scratchFolder(), 'home.backup');
  await saveBackup(db, path, 0);
  return { ...home, db, path };
}

async function contents(db: Database) {
  const tables = (await hearthTables(db)).filter(({ isKept }) => isKept);
  return Promise.all(
    tables.map(({ name }) => db.query(`select * from ${name} order by ${name}::text collate "C"`)),
  );
}

test('a backup moves into the embedded database and out again, whole, and life goes on', async () => {
  const { db, path } = await lived();
  expect(statSync(path).mode & 0o777).toBe(0o600);
  const HEARTH_DATA_DIR = await dataFolder();
  const embedded = await opened({ HEARTH_DATA_DIR });
  await loadBackup(embedded.db, path, false);
  await saveBackup((await opened({ HEARTH_DATA_DIR })).db, path, 0);
  const last = await rig();
  await loadBackup(last.storage.db, path, false);
  expect(await contents(last.storage.db)).toEqual(await contents(db));
  await last.worker(echo);
  await last.send(chat('1'), 'again');
  await expect.poll(() => last.texts('1')).toEqual([AWKWARD, 'again']);
});

test('every table that a migration makes is known to backups', async () => {
  const { db } = (await rig()).storage;
  const all = await db.query("select tablename as name from pg_tables where schemaname = 'public'");
  const known = (await hearthTables(db)).map(({ name }) => name);
  expect(all.filter(({ name }) => !known.includes(String(name)))).toEqual([{ name: 'hearth_migrations' }]);
});

test('a backup taken while turns commit is of one instant, and the running database refuses it', async () => {
  const { db, path, worker, send } = await lived();
  await worker(echo);
  const traffic = Promise.all([...Array(80).keys()].map((n) => send(chat(String(n % 8)), 'hi')));
  await expect.poll(async () => (await db.query('select from turns')).length).toBeGreaterThan(2);
  await Promise.all([saveBackup(db, path, 0), traffic]);
  await expect(loadBackup(db, path, true)).rejects.toThrow('Stop it');
  const copy = (await rig()).storage.db;
  await loadBackup(copy, path, false);
  const answered = await copy.query("select turn_id from inbox where status = 'done' order by 1");
  expect(await copy.query('select turn_id from outbox order by 1')).toEqual(answered);
  expect(await copy.query('select id as turn_id from turns order by 1')).toEqual(answered);
});

test('a refused restore changes nothing, and a forced one spares tables that are not ours', async () => {
  const { db, path } = await lived();
  await db.query("create table theirs as select 1 as n; insert into settings values ('since', '1')");
  const before = await contents(db);
  const good = readFileSync(path);
  const text = gunzipSync(good).toString();
  const flipped = Buffer.from(good);
  flipped.writeUInt8(good.readUInt8(good.length - 6) ^ 1, good.length - 6);
  await expect(loadBackup(db, path, false)).rejects.toThrow('--force');
  const bad: [Buffer | string, string][] = [
    ['', 'damaged'],
    ['not a backup', 'damaged'],
    [good.subarray(0, good.length - 40), 'damaged'],
    [flipped, 'damaged'],
    [gzipSync(text.replace(/\{"rows".*\n/, '')), 'incomplete'],
    [gzipSync(text.replace('"migrations":[', '"migrations":["999-future",')), 'newer Hearth'],
  ];
  for (const [bytes, error] of bad) {
    writeFileSync(`${path}.bad`, bytes);
    await expect(loadBackup(db, `${path}.bad`, true)).rejects.toThrow(error);
  }
  await expect(loadBackup(db, `${path}.missing`, true)).rejects.toThrow('Cannot read');
  expect(await contents(db)).toEqual(before);
  await loadBackup(db, path, true);
  expect(await db.query("select from settings where key = 'since'")).toEqual([]);
  expect(await db.query('select n from theirs')).toEqual([{ n: 1 }]);
});

test('a backup never overwrites another kind of file', async () => {
  const { db } = (await rig()).storage;
  const path = join(scratchFolder(), '.env');
  writeFileSync(path, 'HA_TOKEN=x');
  await expect(saveBackup(db, path, 0)).rejects.toThrow('not a Hearth backup');
  await expect(saveBackup(db, join(scratchFolder(), 'no/such/folder'), 0)).rejects.toThrow('Cannot write');
  expect(readFileSync(path, 'utf8')).toBe('HA_TOKEN=x');
});

test('an older backup is brought up to date', async () => {
  const { db } = (await rig()).storage;
  const names = (await hearthTables(db)).map(({ name }) => name);
  await db.query(`drop table hearth_migrations, ${names.join()} cascade`);
  await db.transaction((sql) => migrate(sql, knownMigrations().slice(0, 1)));
  await db.query("insert into people (id, name, role) values ('tg:2', '妈妈', 'admin')");
  const path = join(scratchFolder(), 'old.backup');
  await saveBackup(db, path, 0);
  const current = (await rig()).storage.db;
  await loadBackup(current, path, false);
  expect(await appliedMigrations(current)).toHaveLength(knownMigrations().length);
  expect(await current.query("select name from people where id = 'tg:2'")).toEqual([{ name: '妈妈' }]);
});

test("a backup clears the drafts of killed ones, and leaves a running one's and other programs' files", async () => {
  const folder = scratchFolder();
  const [id, dead] = ['0123456789abcdef', spawnSync('true').pid];
  const kept = [`film.${id}.part`, `other.hearth-${process.pid}-${id}.part`];
  for (const name of [...kept, `monday.hearth-${dead}-${id}.part`, `home.backup.${id}.part`])
    writeFileSync(join(folder, name), 'x');
  await saveBackup((await rig()).storage.db, join(folder, 'home.backup'), 0);
  expect(readdirSync(folder).sort()).toEqual([...kept, 'home.backup'].sort());
});
