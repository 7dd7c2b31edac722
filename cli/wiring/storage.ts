import { SECOND } from '../../core/clock.ts';
import { openStorage } from '../../db/open.ts';
import type { Base, Runtime } from '../../features/host.ts';
import { logFailure } from '../../worker/jobs.ts';

/**
 * A command shares the embedded database with whichever process has it open. A service, such as
 * `hearth start`, must open it itself, and is refused if another is running.
 */
export async function openRuntime(base: Base, kind: 'command' | 'service' = 'command'): Promise<Runtime> {
  const opening = openStorage({ ...base, isService: kind === 'service' });
  // Registered first, in case something that starts alongside fails while the database is still opening.
  base.onClose(async () => (await opening.catch(() => undefined))?.close());
  return { ...base, storage: await opening };
}

/** In case the news of a change was lost. */
const RELOAD_MS = 10 * SECOND;

/** Keeps a copy in memory current. */
export function reloadOnChange(runtime: Runtime, table: string, reload: () => Promise<unknown>): void {
  const refresh = (): void =>
    void reload().catch((err) => logFailure(runtime.log, `reload the ${table}`, err));
  const timer = setInterval(refresh, RELOAD_MS).unref();
  runtime.onClose(() => clearInterval(timer));
  runtime.onClose(runtime.storage.bus.subscribe('changed', (change) => change.table === table && refresh()));
}
