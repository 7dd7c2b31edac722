import { checkBackup, loadBackup } from '../../db/backup/load.ts';
import { loadConfig } from '../environment.ts';
import { withLifetime } from '../lifetime.ts';
import { openRuntime } from '../wiring/storage.ts';

export async function restore(file: string, { force = false }: { force?: boolean } = {}): Promise<void> {
  const { createdAt } = await checkBackup(file);
  await withLifetime(loadConfig(), async (lifetime) => {
    const { storage } = await openRuntime(lifetime);
    const { rows } = await loadBackup(storage.db, file, force);
    console.log(`Restored ${rows.toLocaleString('en')} rows from the backup of ${createdAt}.`);
  });
}
