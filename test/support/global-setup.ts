import type { TestProject } from 'vitest/node';
import { postgres, startPostgres } from './postgres.ts';

declare module 'vitest' {
  interface ProvidedContext {
    postgresUrl: string | undefined;
  }
}

/** One PostgreSQL for the whole run. HEARTH_TEST_EMBEDDED makes `testStorage` use PGlite all the same. */
export default async function setup(project: TestProject) {
  if (!postgres) return undefined;
  const server = await startPostgres();
  project.provide('postgresUrl', server.url);
  return () => server.close();
}
