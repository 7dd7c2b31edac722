import { setTimeout as sleep } from 'node:timers/promises';

const POLL_MS = 100;

/** Whether `check` came true in time. */
export async function eventually(check: () => boolean | Promise<boolean>, ms: number): Promise<boolean> {
  for (const end = performance.now() + ms; !(await check()); await sleep(POLL_MS))
    if (performance.now() > end) return false;
  return true;
}
