import { SECOND } from '../../core/clock.ts';
import type { Runtime } from '../../features/host.ts';
import { logFailure } from '../../worker/jobs.ts';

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
