import { MINUTE, SECOND } from '../core/clock.ts';
import { repeat } from '../core/repeat.ts';
import { DatabaseUnavailableError } from '../core/unavailable.ts';
import { tidy } from '../db/housekeeping.ts';
import { Leases } from '../db/lease.ts';
import { HEARTBEAT_MS, Processes, type ProcessReport } from '../db/processes.ts';
import type { WorkerContext } from './context.ts';
import { LaneWorker } from './lane.ts';
import { LeaseKeeper } from './leases.ts';

const SWEEP_MS = SECOND;
/** Long jobs resume from what they saved, so a shutdown does not wait for them. */
const BACKGROUND_GRACE_MS = SECOND;

export interface Worker {
  /** How many turns it holds. */
  running(): number;
  /** Takes no more turns, lets the running ones finish for a while, and hands back the rest. */
  close(): Promise<void>;
}

/**
 * A wake-up reaches its lane's `LaneWorker`, which has `LeaseKeeper` claim the conversation's oldest turn.
 * An `Attempt` runs that turn through `agent/run-turn.ts`, and commits its reply to the outbox.
 */
export async function runWorker(context: WorkerContext): Promise<Worker> {
  const { config, storage, log } = context;
  const leases = new Leases(storage.db, storage.urgent);
  const processes = new Processes(storage.db);
  const home = (): ProcessReport => ({ simulated: !config.HA_URL, timeZone: context.home.timeZone });
  await processes.beat(storage.processId, { takesTurns: true, ...home() });

  const keeper = new LeaseKeeper(leases, storage.bus, log);
  const prompt = (['chat', 'plans'] as const).map(
    (lane) => new LaneWorker(context, keeper, lane, config.HEARTH_WORKER_SLOTS),
  );
  const background = (['research', 'upkeep'] as const).map(
    (lane) => new LaneWorker(context, keeper, lane, config.HEARTH_BACKGROUND_SLOTS),
  );
  const lanes = [...prompt, ...background];
  const consumers = await Promise.all(
    lanes.map((worker) => storage.queue.consume(worker.lane, worker.size, (id) => worker.wake(id))),
  ).catch((error) => keeper.close().then(() => Promise.reject(error)));

  // The sweeper goes round the queue, so turns are answered even while Redis is down.
  async function sweep(): Promise<void> {
    for (const { id, lane } of await leases.unattended())
      lanes.find((worker) => worker.lane === lane)?.adopt(id);
  }

  const closing = new AbortController();
  const running = (): number => keeper.turns.length;
  const beat = (): Promise<void> =>
    processes.beat(storage.processId, { takesTurns: !closing.signal.aborted, running: running(), ...home() });
  const keepHouse = (): Promise<void> =>
    tidy(storage.db, context.clock.now(), config.HEARTH_TRACE_DAYS, closing.signal);
  // An outage is logged once, by the connection that watches for it.
  const failed = (err: unknown): void =>
    log[err instanceof DatabaseUnavailableError ? 'debug' : 'warn']({ err }, 'a background task failed');
  const chores = [
    repeat(SWEEP_MS, sweep, failed, 0),
    repeat(HEARTBEAT_MS, beat, failed),
    repeat(10 * MINUTE, keepHouse, failed, 30 * SECOND),
  ];

  async function close(): Promise<void> {
    closing.abort();
    const graceMs = config.HEARTH_DRAIN_SECONDS * SECOND;
    await Promise.all([
      ...prompt.map((worker) => worker.drain(graceMs)),
      ...background.map((worker) => worker.drain(Math.min(graceMs, BACKGROUND_GRACE_MS))),
      ...consumers.map((consumer) => consumer.pause()),
      Promise.all(chores.map((stop) => stop()))
        .then(beat)
        .catch(failed),
    ]);
    await Promise.all([keeper.close(), ...consumers.map((consumer) => consumer.close())]);
    await processes.leave(storage.processId).catch(failed);
  }

  let closed: Promise<void> | undefined;
  return { running, close: () => (closed ??= close()) };
}
