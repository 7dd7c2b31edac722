import { Session } from 'node:inspector/promises';
import { setFlagsFromString } from 'node:v8';
import { SECOND } from '../core/clock.ts';
import type { Runtime } from '../features/host.ts';

const QUIET_MS = 15 * SECOND;
const WORTH_BYTES = 3_000_000;

/** V8 sizes its heap for the machine, though an embedded Hearth shares a small one with Home Assistant. */
export function keepHeapSmall(): void {
  setFlagsFromString('--semi-space-growth-factor=1');
  setFlagsFromString('--heap-growing-percent=30');
  // It compiles code that is merely warm, into some 15 MB, and a turn is hardly the quicker for it.
  setFlagsFromString('--no-sparkplug');
}

/** Gives memory back once the chats are quiet. Left alone, V8 may keep its garbage for hours. */
export function collectWhenQuiet({ storage, log, onClose }: Runtime): void {
  let tidyBytes = 0;
  const collect = async (): Promise<void> => {
    if (process.memoryUsage.rss() < tidyBytes + WORTH_BYTES) return;
    // Within this process: it opens no port.
    const session = new Session();
    session.connect();
    await session.post('HeapProfiler.collectGarbage').finally(() => session.disconnect());
    tidyBytes = process.memoryUsage.rss();
  };
  const failed = (err: unknown): void => log.debug({ err }, 'memory was not given back');
  const timer = setTimeout(() => collect().catch(failed), QUIET_MS).unref();
  onClose(() => clearTimeout(timer));
  onClose(storage.bus.subscribe('turn', () => timer.refresh()));
}
