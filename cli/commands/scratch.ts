import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Config } from '../../core/config/schema.ts';
import type { Runtime } from '../../features/host.ts';
import { type Lifetime, withLifetime } from '../lifetime.ts';
import { openRuntime } from '../wiring/storage.ts';

/** Runs `work` on a temporary database, so that the household's own is never opened. */
export function withScratchDatabase<T>(
  config: Config,
  work: (runtime: Runtime, lifetime: Lifetime) => Promise<T>,
): Promise<T> {
  const folder = mkdtempSync(join(tmpdir(), 'hearth-eval-'));
  const scratch = { ...config, HEARTH_DATA_DIR: folder, DATABASE_URL: undefined, REDIS_URL: undefined };
  return withLifetime(scratch, async (lifetime) => {
    lifetime.onClose(() => rmSync(folder, { recursive: true, force: true }));
    return work(await openRuntime(lifetime), lifetime);
  });
}
