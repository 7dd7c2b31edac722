import type { TurnRunner } from '../../core/runner.ts';
import type { Runtime } from '../../features/host.ts';
import type { WorkerContext } from '../../worker/context.ts';
import { runWorker, type Worker } from '../../worker/worker.ts';

/** Start it after everything that `run` uses: clean-up goes in reverse, and the worker must drain first. */
export async function startWorker(
  runtime: Runtime & Pick<WorkerContext, 'home'>,
  run: TurnRunner,
): Promise<Worker> {
  const worker = await runWorker({ ...runtime, run });
  runtime.onClose(() => worker.close());
  return worker;
}
