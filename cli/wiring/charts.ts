import { FileStore } from '../../db/files.ts';
import { Results } from '../../db/results.ts';
import { chartsServer } from '../../mcp/servers/charts/server.ts';
import type { HomeClient } from '../../mcp/servers/home-assistant/client.ts';
import type { HomeRuntime, Part } from './runtime.ts';

export function chartsPart({
  home,
  rights,
  clock,
  storage: { db },
}: HomeRuntime & { home: HomeClient }): Part {
  return {
    servers: [
      chartsServer({ home, rights, clock, files: new FileStore(db), results: new Results(db, clock) }),
    ],
  };
}
