import type { Config } from '../../../core/config/schema.ts';
import { type Role, roles } from '../../../core/person.ts';
import type { ToolServer } from '../../../core/tool-server.ts';
import { systemResolver } from './guard.ts';
import { type SearchEngine, searxng, tavily } from './search.ts';
import { webServer } from './server.ts';

/** Undefined without a search engine: Hearth then fetches nothing from the web. */
export function createWebServer(config: Config): ToolServer | undefined {
  const search = searchEngine(config);
  if (!search) return undefined;
  return webServer({
    search,
    guard: { allowedHosts: config.HEARTH_WEB_ALLOWED_HOSTS, resolve: systemResolver },
    roles: webRoles(config),
    seconds: config.HEARTH_WEB_SECONDS,
    maxBytes: config.HEARTH_WEB_PAGE_KB * 1000,
  });
}

/** Who can search. Nobody, when no search engine is set. */
export function webRoles(config: Config): Role[] {
  return searchEngine(config) ? roles.filter((role) => config.HEARTH_WEB_ROLES.includes(role)) : [];
}

export function searchEngine(config: Config): SearchEngine | undefined {
  if (config.SEARXNG_URL) return searxng(config.SEARXNG_URL);
  return config.TAVILY_API_KEY ? tavily(config.TAVILY_BASE_URL, config.TAVILY_API_KEY) : undefined;
}
