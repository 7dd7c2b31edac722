import { Counter, Gauge, Registry } from 'prom-client';
import { MINUTE, SECOND } from '../../core/clock.ts';
import { DatabaseUnavailableError } from '../../core/unavailable.ts';
import { Processes } from '../../db/processes.ts';
import { Statistics } from '../../db/statistics.ts';
import type { ProcessContext } from '../context.ts';

type Sample = [value: number, labels?: Record<string, string>];

class Readings {
  readonly registry = new Registry();

  add(name: string, help: string, samples: Sample[]): void {
    const labelNames = Object.keys(samples[0]?.[1] ?? {});
    const Metric = name.endsWith('_total') ? Counter : Gauge;
    if (samples.length === 0) return;
    const metric = new Metric({ name, help, labelNames, registers: [this.registry] });
    for (const [value, labels = {}] of samples) metric.inc(labels, value);
  }
}

function readProcess(readings: Readings, { health }: ProcessContext): void {
  const { user, system } = process.cpuUsage();
  const { rss, heapUsed } = process.memoryUsage();
  readings.add('process_cpu_seconds_total', 'User and system CPU time.', [[(user + system) / 1e6]]);
  readings.add('process_resident_memory_bytes', 'Resident memory.', [[rss]]);
  readings.add('process_start_time_seconds', 'When it started.', [[performance.timeOrigin / SECOND]]);
  readings.add('nodejs_heap_size_used_bytes', 'JavaScript heap in use.', [[heapUsed]]);
  readings.add(
    'hearth_part_up',
    'Whether a part of this process works. Parts that are off are left out.',
    [...health].flatMap(([part, { state }]): Sample[] =>
      state === 'off' ? [] : [[+(state === 'up'), { part }]],
    ),
  );
}

async function readFleet(readings: Readings, { storage, clock }: ProcessContext): Promise<void> {
  const statistics = new Statistics(storage.db);
  const [queues, { totals: recent }, spending, processes] = await Promise.all([
    statistics.queues(),
    // It reaches past now, as a worker's clock may be ahead.
    statistics.figures(clock.now() - 5 * MINUTE, 10 * MINUTE, 1),
    statistics.spending('-infinity'),
    new Processes(storage.db).alive(),
  ]);
  const byLane = (value: (queue: (typeof queues)[number]) => number): Sample[] =>
    queues.map((queue) => [value(queue), { lane: queue.lane }]);
  const own = processes.find(({ id }) => id === storage.processId);
  readings.add('hearth_process_turns_running', 'Turns that this process holds.', [[own?.running ?? 0]]);
  readings.add('hearth_workers', 'Live workers in the fleet.', [
    [processes.filter(({ takesTurns }) => takesTurns).length],
  ]);
  readings.add(
    'hearth_turns_waiting',
    'Turns that no worker has begun.',
    byLane(({ waiting }) => waiting),
  );
  readings.add(
    'hearth_turns_running',
    'Turns under way.',
    byLane(({ running }) => running),
  );
  readings.add(
    'hearth_oldest_turn_seconds',
    'Age of the oldest unanswered turn.',
    byLane(({ oldestMs }) => Math.max(oldestMs ?? 0, 0) / SECOND),
  );
  readings.add('hearth_recent_turns', 'Turns of the last five minutes.', [
    [recent.failed, { outcome: 'failed' }],
    [recent.notUnderstood, { outcome: 'not_understood' }],
    [
      recent.turns - recent.failed - recent.notUnderstood - recent.answeredByModel,
      { outcome: 'without_model' },
    ],
    [recent.answeredByModel, { outcome: 'with_model' }],
  ]);
  readings.add('hearth_recent_reply_seconds', 'From acceptance to reply, in the last five minutes.', [
    ...(recent.p50Ms === null ? [] : [[recent.p50Ms / SECOND, { percentile: '50' }] satisfies Sample]),
    ...(recent.p95Ms === null ? [] : [[recent.p95Ms / SECOND, { percentile: '95' }] satisfies Sample]),
  ]);
  readings.add(
    'hearth_model_tokens_total',
    'Model tokens.',
    spending.flatMap(({ model, inputTokens, outputTokens }): Sample[] => [
      [inputTokens, { model, direction: 'input' }],
      [outputTokens, { model, direction: 'output' }],
    ]),
  );
}

/** Read at each scrape, so that turns pay nothing for them. In Prometheus's text format. */
export async function readMetrics(context: ProcessContext): Promise<{ type: string; body: string }> {
  const readings = new Readings();
  readProcess(readings, context);
  let isUp = true;
  try {
    await readFleet(readings, context);
  } catch (error) {
    if (!(error instanceof DatabaseUnavailableError)) throw error;
    isUp = false;
  }
  readings.add('hearth_database_up', 'Whether this process can reach the database.', [[+isUp]]);
  return { type: readings.registry.contentType, body: await readings.registry.metrics() };
}
