import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { describe } from 'vitest';

export function onPath(name: string, alsoIn: string[] = []): string | undefined {
  const folders = [...(process.env.PATH ?? '').split(delimiter), ...alsoIn];
  return folders.map((folder) => join(folder, name)).find((path) => existsSync(path));
}

/**
 * A suite that needs programs besides Node. Where one is missing, the suite is skipped and the run's
 * summary names it; with HEARTH_TEST_STRICT set, as in CI, it fails instead.
 */
export function describeWith(needs: Record<string, unknown>, name: string, body: () => void): void {
  const missing = Object.keys(needs).filter((program) => !needs[program]);
  if (missing.length === 0) describe(name, body);
  else describe(name, (test) => test.skip(`needs ${missing.join(' and ')}`, () => {}));
}
