import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { TestProject } from 'vitest/node';
import { postgres, startPostgres } from './postgres.ts';

declare module 'vitest' {
  interface ProvidedContext {
    postgresUrl: string | undefined;
    /** Shared by the run's processes. */
    runFolder: string;
  }
}

/** One PostgreSQL for the whole run. HEARTH_TEST_EMBEDDED makes `testStorage` use PGlite all the same. */
export default async function setup(project: TestProject) {
  const folder = mkdtempSync(join(tmpdir(), 'hearth-run-'));
  const server = postgres ? await startPostgres() : undefined;
  project.provide('runFolder', folder);
  project.provide('postgresUrl', server?.url);
  return async () => {
    await server?.close();
    rmSync(folder, { recursive: true });
  };
}
