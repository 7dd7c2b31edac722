import { readdirSync } from 'node:fs';
import { describe, expect, onTestFinished, test } from 'vitest';
import { createLifetime } from '../../cli/lifetime.ts';
import { startRoles } from '../../cli/wiring/roles.ts';
import { parseConfig } from '../../core/config/schema.ts';
import { packageFile } from '../../core/package-file.ts';
import { version } from '../../core/version.ts';
import { quoted } from '../../db/backup/catalog.ts';
import { readLines } from '../../db/backup/format.ts';
import { loadBackup } from '../../db/backup/load.ts';
import { dataFolder, opened, scratchFolder } from '../db/places.ts';
import { postgres } from '../support/postgres.ts';
import { describeWith } from '../support/programs.ts';
import { testDatabaseUrl } from '../support/storage.ts';
import { startTelegram } from '../support/telegram/index.ts';

const FOLDER = 'test/fixtures/backups';
const backups = readdirSync(packageFile(FOLDER)).filter((name) => name.endsWith('.backup'));

async function rowsByTable(path: string) {
  const counts: Record<string, number> = {};
  let table = '';
  for await (const line of readLines(path)) {
    if (Array.isArray(line)) counts[table] = (counts[table] ?? 0) + 1;
    else if ('table' in line) table = line.table;
  }
  return counts;
}

/** Every row arrives, and the family finds what test/fixtures/backups/make.ts had them leave. */
async function expectToOpen(name: string, place: Record<string, string>) {
  const path = packageFile(FOLDER, name);
  const storage = await opened(place);
  await loadBackup(storage.db, path, false);
  const saved = Object.entries(await rowsByTable(path));
  expect(saved.length).toBeGreaterThanOrEqual(20);
  for (const [table, rows] of saved) {
    expect((await storage.db.query(`select from ${quoted(table)}`)).length, table).toBe(rows);
  }
  await storage.close();

  // Another bot, so that its updates are not taken for repeats of the saved ones.
  const telegram = await startTelegram({ floodLimits: false, token: '7000002:another-stand-in' });
  const settings = { ...place, ...telegram.env, HEARTH_PORT: '0', HEARTH_LOG_LEVEL: 'silent' };
  const people = { HEARTH_ADMINS: '1,2', HEARTH_MEMBERS: '3' };
  const lifetime = createLifetime(parseConfig({ ...settings, ...people, TELEGRAM_PACING: 'off' }));
  onTestFinished(() => lifetime.close().then(() => telegram.close()));
  const [dad, mum] = [telegram.user({ id: 1 }), telegram.user({ id: 2, language: 'zh' })];
  await startRoles(lifetime, ['dispatcher', 'worker']);
  for (const [person, text, answer] of [
    [dad, '/people', /Teenager/],
    [dad, '/rules', /21:00/],
    [dad, '/memory', /present in the garage/],
    [dad, '/library', /boiler/i],
    [mum, '打开小太阳', /打开.*Study Heater/],
    [mum, '晚安', /Kitchen Light/],
  ] as const) {
    person.send(text);
    await person.waitFor(answer);
  }
}

test('there is a backup to open', () => {
  expect(backups).toEqual(expect.arrayContaining(['0.1.0.backup', `${version}.backup`]));
});

describe('the embedded database', () => {
  test.each(backups)('opens %s', async (name) => expectToOpen(name, { HEARTH_DATA_DIR: await dataFolder() }));
});

describeWith({ PostgreSQL: postgres }, 'PostgreSQL', () => {
  test.each(backups)('opens %s', async (name) =>
    expectToOpen(name, { DATABASE_URL: await testDatabaseUrl(), HEARTH_DATA_DIR: scratchFolder() }),
  );
});
