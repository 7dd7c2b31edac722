import { cpSync, existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { inject } from 'vitest';
import { type Clock, systemClock } from '../../core/clock.ts';
import { derivedId } from '../../core/ids.ts';
import { silentLogger } from '../../core/logger.ts';
import { packageFile } from '../../core/package-file.ts';
import { knownMigrations } from '../../db/migrate.ts';
import { openStorage, type StorageOptions } from '../../db/open.ts';
import type { Storage } from '../../db/storage.ts';
import { createDatabase, withClient } from './postgres.ts';

/** A fresh, migrated database: on PostgreSQL where it is installed, else embedded. `close` deletes it. */
export async function testStorage({ clock = systemClock }: { clock?: Clock } = {}): Promise<Storage> {
  const server = process.env.HEARTH_TEST_EMBEDDED ? undefined : inject('postgresUrl');
  const place = server ? await testDatabaseUrl() : await testDataFolder();
  const storage = await storageAt(server ? { DATABASE_URL: place } : { HEARTH_DATA_DIR: place }, { clock });
  const drop = `drop database if exists ${place.split('/').at(-1)} with (force)`;
  return {
    ...storage,
    async close() {
      await storage.close();
      if (server) await withClient(server, (client) => client.query(drop));
      else rmSync(place, { recursive: true, force: true });
    },
  };
}

/** Opens storage as a process with these variables would. */
export function storageAt(config: Partial<StorageOptions['config']>, options: Partial<StorageOptions> = {}) {
  return openStorage({
    config: { HEARTH_DATA_DIR: '', HEARTH_DATABASE_POOL: 20, ...config },
    log: silentLogger,
    clock: systemClock,
    reportHealth: () => {},
    ...options,
  });
}

/** A fresh, migrated database on the run's shared PostgreSQL, for DATABASE_URL. */
export async function testDatabaseUrl(): Promise<string> {
  const server = inject('postgresUrl');
  if (!server) throw new Error('PostgreSQL is not installed');
  await withClient(server, async (client) => {
    await client.query('select pg_advisory_lock(1)');
    if ((await client.query("select from pg_database where datname = 'migrated'")).rowCount) return;
    const url = await createDatabase(server);
    await prepare({ DATABASE_URL: url });
    await client.query(`alter database ${url.split('/').at(-1)} rename to migrated`);
  });
  return createDatabase(server, 'migrated');
}

/** A fresh folder for HEARTH_DATA_DIR, with the slow first start already done. The caller deletes it. */
export async function testDataFolder(): Promise<string> {
  const cache = packageFile('node_modules/.cache/hearth');
  const template = join(cache, derivedId(...knownMigrations().map((migration) => JSON.stringify(migration))));
  if (!existsSync(template)) {
    mkdirSync(cache, { recursive: true });
    const draft = mkdtempSync(join(cache, 'draft-'));
    await prepare({ HEARTH_DATA_DIR: draft });
    if (existsSync(template)) rmSync(draft, { recursive: true });
    else renameSync(draft, template);
  }
  const folder = mkdtempSync(join(tmpdir(), 'hearth-data-'));
  cpSync(template, folder, { recursive: true });
  return folder;
}

async function prepare(config: Partial<StorageOptions['config']>): Promise<void> {
  const storage = await storageAt(config);
  await (await storage.queue.queueOf('chat')).waitUntilReady();
  await storage.close();
}
