import type { TurnRunner } from '../../core/runner.ts';
import type { Runtime } from '../../features/host.ts';
import type { WorkerContext } from '../../worker/context.ts';
import { runWorker, type Worker } from '../../worker/worker.ts';
import { readVariables } from '../environment.ts';

/** Start it after everything that `run` uses: clean-up goes in reverse, and the worker must drain first. */
export async function startWorker(
  runtime: Runtime & Pick<WorkerContext, 'home'>,
  run: TurnRunner,
): Promise<Worker> {
  const worker = await runWorker({ ...runtime, run, exportTurn: await openTelemetry(runtime) });
  runtime.onClose(() => worker.close());
  return worker;
}

/** The SDK is loaded only when a collector is named. It reads the environment, so `.env` is copied there. */
async function openTelemetry(runtime: Runtime): Promise<WorkerContext['exportTurn']> {
  const given = Object.fromEntries(
    Object.entries(readVariables()).filter(([name]) => name.startsWith('OTEL_')),
  );
  const { OTEL_EXPORTER_OTLP_ENDPOINT: endpoint, OTEL_EXPORTER_OTLP_TRACES_ENDPOINT: own } = given;
  const exporter = given.OTEL_TRACES_EXPORTER || (endpoint || own ? 'otlp' : 'none');
  if (!exporter.includes('otlp') || given.OTEL_SDK_DISABLED?.toLowerCase() === 'true') return undefined;
  Object.assign(process.env, given);
  return (await import('../telemetry/exporter.ts')).openExporter(runtime);
}
