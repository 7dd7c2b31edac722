import type { Job } from '../core/job.ts';
import type { Logger } from '../core/logger.ts';
import { repeat } from '../core/repeat.ts';
import { DatabaseUnavailableError } from '../core/unavailable.ts';

interface JobHost {
  log: Logger;
  onClose(close: () => unknown): void;
}

/** Runs the job until the process closes. */
export async function startJob({ log, onClose }: JobHost, job: Job): Promise<void> {
  const { what, everyMs, firstAfterMs } = job;
  onClose(() => job.close?.());
  if (everyMs === undefined) await job.run();
  else
    onClose(
      repeat(
        everyMs,
        async () => job.run(),
        (err) => logFailure(log, what, err),
        firstAfterMs,
      ),
    );
}

/** Every job fails while the database is away, which would flood the log. */
export function logFailure(log: Logger, what: string, err: unknown): void {
  log[err instanceof DatabaseUnavailableError ? 'debug' : 'warn']({ err }, `could not ${what}`);
}
