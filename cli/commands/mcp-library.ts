import { libraryServer, openLibrary } from '../../features/library/index.ts';
import { serveStdio } from '../../mcp/servers/serve.ts';
import { loadConfig } from '../environment.ts';
import { withLifetime } from '../lifetime.ts';
import { openRuntime } from '../wiring/storage.ts';

export async function mcpLibrary(): Promise<void> {
  await withLifetime(loadConfig(), async (lifetime) => {
    const runtime = await openRuntime(lifetime);
    await serveStdio(libraryServer(openLibrary(runtime), runtime));
  });
}
