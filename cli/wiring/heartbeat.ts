import type { Health } from '../../core/health.ts';
import { repeat } from '../../core/repeat.ts';
import { HEARTBEAT_MS, Processes } from '../../db/processes.ts';
import type { Runtime } from '../../features/host.ts';

/** Keeps this process and the health of its parts in the `processes` table, for the dashboard. */
export async function startHeartbeat(
  { storage, log, onClose }: Runtime,
  role: string,
  health: ReadonlyMap<string, Health>,
): Promise<void> {
  const processes = new Processes(storage.db);
  const beat = (): Promise<void> =>
    processes.beat(storage.processId, { role, health: Object.fromEntries(health) });
  const missed = (err: unknown): void => log.debug({ err }, 'a heartbeat was missed');
  await beat();
  const stop = repeat(HEARTBEAT_MS, beat, missed);
  onClose(() => stop().then(() => processes.leave(storage.processId).catch(missed)));
}
