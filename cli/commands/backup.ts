import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { SetupError } from '../../core/errors.ts';
import { saveBackup } from '../../db/backup/save.ts';
import { CLUSTER_FOLDER } from '../../db/engine/embedded.ts';
import { loadConfig } from '../environment.ts';
import { withLifetime } from '../lifetime.ts';
import { openRuntime } from '../wiring/storage.ts';

export async function backup(file: string): Promise<void> {
  const config = loadConfig();
  // Otherwise a nightly job in the wrong folder would save an empty database and report success.
  if (!config.DATABASE_URL && !existsSync(join(config.HEARTH_DATA_DIR, CLUSTER_FOLDER))) {
    throw new SetupError(
      `There is no database in ${resolve(config.HEARTH_DATA_DIR)} to back up. ` +
        'Run this where Hearth runs, or set HEARTH_DATA_DIR or DATABASE_URL.',
    );
  }
  await withLifetime(config, async (lifetime) => {
    const { storage, clock } = await openRuntime(lifetime);
    const { rows } = await saveBackup(storage.db, file, clock.now());
    console.log(
      `Saved ${rows.toLocaleString('en')} rows to ${file}. It holds private messages: keep it safe.`,
    );
  });
}
