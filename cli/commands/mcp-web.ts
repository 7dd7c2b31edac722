import { SetupError } from '../../core/errors.ts';
import { serveStdio } from '../../mcp/servers/serve.ts';
import { createWebServer } from '../../mcp/servers/web/configured.ts';
import { loadConfig } from '../environment.ts';

/** Serves web search and page reading to any MCP client. */
export async function mcpWeb(): Promise<void> {
  const server = createWebServer(loadConfig());
  if (!server) throw new SetupError('No search engine is set. Set SEARXNG_URL or TAVILY_API_KEY.');
  await serveStdio(server);
}
