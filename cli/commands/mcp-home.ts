import type { Sight } from '../../core/home.ts';
import { homeServer } from '../../mcp/servers/home-assistant/server.ts';
import { serveStdio } from '../../mcp/servers/serve.ts';
import { loadConfig } from '../environment.ts';
import { withLifetime } from '../lifetime.ts';
import { connectHome } from '../wiring/home.ts';

/** The client holds the Home Assistant token, so it sees whatever is exposed. No database is opened. */
export async function mcpHome(): Promise<void> {
  await withLifetime(loadConfig(), async (lifetime) => {
    const home = await connectHome(lifetime);
    if (home.simulated) lifetime.log.warn('HA_URL is not set, so this is the simulated home');
    const rights = { sight: (): Sight => (entity) => entity.exposed };
    await serveStdio(homeServer({ home, rights, clock: lifetime.clock }));
  });
}
