import { SECOND } from '../../core/clock.ts';
import { repeat } from '../../core/repeat.ts';
import { DatabaseUnavailableError } from '../../core/unavailable.ts';
import type { Base, Runtime } from './runtime.ts';

/** In case the news of a change was lost. */
const RELOAD_MS = 10 * SECOND;

interface Chore {
  /** Follows "could not" in the log. */
  what: string;
  everyMs: number;
  firstAfterMs?: number;
}

/** Repeats `task` until the process closes. */
export function startChore(
  base: Base,
  { what, everyMs, firstAfterMs }: Chore,
  task: () => Promise<unknown>,
): void {
  base.onClose(repeat(everyMs, task, (err) => logFailure(base, what, err), firstAfterMs));
}

/** Keeps a copy in memory current. */
export function reloadOnChange(runtime: Runtime, table: string, reload: () => Promise<unknown>): void {
  const refresh = (): void => void reload().catch((err) => logFailure(runtime, `reload the ${table}`, err));
  const timer = setInterval(refresh, RELOAD_MS).unref();
  runtime.onClose(() => clearInterval(timer));
  runtime.onClose(runtime.storage.bus.subscribe('changed', (change) => change.table === table && refresh()));
}

/** Every chore fails while the database is away, which would flood the log. */
function logFailure({ log }: Base, what: string, err: unknown): void {
  log[err instanceof DatabaseUnavailableError ? 'debug' : 'warn']({ err }, `could not ${what}`);
}
