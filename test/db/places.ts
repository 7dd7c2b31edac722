import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { packageFile } from '../../core/package-file.ts';
import { endProcess } from '../support/server-process.ts';
import { storageAt, testDataFolder } from '../support/storage.ts';

function removedLater(folder: string) {
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export const scratchFolder = () => removedLater(mkdtempSync(join(tmpdir(), 'hearth-scratch-')));
export const dataFolder = async () => removedLater(await testDataFolder());

/** Closed when the test ends. */
export async function opened(...args: Parameters<typeof storageAt>) {
  const storage = await storageAt(...args);
  onTestFinished(() => storage.close());
  return storage;
}

export function childWorker(variables: Record<string, string>) {
  const child = spawn(process.execPath, ['--import', 'tsx', packageFile('test/db/child-worker.ts')], {
    env: { HEARTH_LOG_LEVEL: 'warn', ...variables },
  });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream.on('data', (chunk) => {
      output += chunk;
    });
  }
  onTestFinished(() => endProcess(child, 'SIGKILL'));
  return {
    child,
    exited: once(child, 'exit'),
    printed: (text: string) => expect.poll(() => output, { timeout: 80_000 }).toContain(text),
  };
}
