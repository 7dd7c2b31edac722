import type { Sight } from '../../core/home.ts';
import { metadataServer } from '../../mcp/servers/metadata/server.ts';
import { serveStdio } from '../../mcp/servers/serve.ts';
import { loadConfig } from '../environment.ts';
import { withLifetime } from '../lifetime.ts';
import { connectHome } from '../wiring/home.ts';
import { openOntology } from '../wiring/ontology.ts';
import { openRuntime } from '../wiring/storage.ts';

const exposed: Sight = (entity) => entity.exposed;

/** Serves the home's ontology to any MCP client, which sees whatever is exposed. */
export async function mcpMetadata(): Promise<void> {
  await withLifetime(loadConfig(), async (lifetime) => {
    const runtime = { ...(await openRuntime(lifetime)), home: await connectHome(lifetime) };
    const { ontology, names } = await openOntology(runtime);
    const { home, clock } = runtime;
    await serveStdio(metadataServer({ home, clock, ontology, rights: { sight: () => exposed } }, names));
  });
}
