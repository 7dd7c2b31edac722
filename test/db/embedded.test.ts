import fs from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { FolderLock } from '../../db/engine/folder-lock.ts';
import { vacuum } from '../../db/engine/vacuum.ts';
import { storageAt } from '../support/storage.ts';
import { childWorker, dataFolder, opened, scratchFolder } from './places.ts';
import { chat, echo, rig } from './rig.ts';

test('every commit reaches the disk, and vacuuming keeps the tables and the log small', async () => {
  const { db } = await opened({ HEARTH_DATA_DIR: await dataFolder() });
  const fsync = vi.spyOn(fs, 'fsyncSync');
  onTestFinished(() => fsync.mockRestore());
  for (let n = 0; n < 20; n++) await db.query('insert into settings values ($1, $2)', [`key${n}`, '1']);
  expect(fsync.mock.calls.length).toBeGreaterThanOrEqual(20);

  const sizes = [];
  for (let round = 0; round < 5; round++) {
    await db.query("insert into settings select n::text, '1' from generate_series(1, 3000) as n");
    await db.query('delete from settings');
    await vacuum(db);
    sizes.push((await db.query("select pg_relation_size('settings') as bytes"))[0]);
  }
  expect(sizes[4]).toEqual(sizes[1]);
  await db.query(
    'create table filler as select repeat(md5(n::text), 30) from generate_series(1, 20000) as n',
  );
  await vacuum(db);
  const unsaved =
    'select (pg_current_wal_insert_lsn() - redo_lsn)::int as bytes from pg_control_checkpoint()';
  expect((await db.query(unsaved))[0]?.bytes).toBeLessThan(1_000_000);
  await db.query('create extension vector');
  expect(await db.query("select '[3,4]'::vector <-> '[0,0]' as far")).toEqual([{ far: 5 }]);
});

test('of many that try for a folder together, at most one holds it, however long its path', async () => {
  const folder = join(scratchFolder(), '很长的名字'.repeat(10));
  const lock = new FolderLock(folder);
  const attempt = () => lock.tryHold((socket) => socket.destroy());
  const held = (await Promise.all([1, 2, 3, 4, 5].map(attempt))).filter(Boolean);
  expect(held.length).toBeLessThanOrEqual(1);
  const holder = held[0] ?? (await attempt());
  expect(holder).toBeDefined();
  expect(await attempt()).toBeUndefined();
  expect(fs.statSync(join(folder, 'run')).mode & 0o777).toBe(0o700);
  holder?.release();
});

test('a second service is refused, and after kill -9 a guest takes over the folder and the turn', async () => {
  const HEARTH_DATA_DIR = await dataFolder();
  const { child, printed, exited } = childWorker({ HEARTH_DATA_DIR });
  await printed('ready');
  await expect(storageAt({ HEARTH_DATA_DIR }, { isService: true })).rejects.toThrow(`(process ${child.pid})`);

  const { send, texts, worker } = await rig(await storageAt({ HEARTH_DATA_DIR }));
  await send(chat('1'), 'hello');
  await send(chat('1'), 'wait');
  await printed('begun wait');
  child.kill('SIGKILL');
  await exited;
  await worker(echo);
  await expect.poll(() => texts('1')).toEqual(['child: hello', 'wait']);
});

test('a guest loses no write when the owner leaves', async () => {
  const HEARTH_DATA_DIR = await dataFolder();
  const owner = await opened({ HEARTH_DATA_DIR });
  const { db } = await opened({ HEARTH_DATA_DIR });
  const writes = [...Array(40).keys()].map((n) =>
    db.query('insert into settings values ($1, $2)', [`${n}`, '1']),
  );
  await writes[5];
  await Promise.all([owner.close(), ...writes]);
  expect(await db.query('select from settings')).toHaveLength(40);
});

test('a data folder that cannot be used is named', async () => {
  const file = join(scratchFolder(), 'file');
  fs.writeFileSync(file, '');
  await expect(storageAt({ HEARTH_DATA_DIR: file })).rejects.toThrow('Set HEARTH_DATA_DIR');
});
