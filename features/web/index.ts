import type { Feature } from '../../agent/feature.ts';
import { createWebServer, webRoles } from '../../mcp/servers/web/configured.ts';
import type { Host } from '../host.ts';
import { modes } from './feature.ts';

export function web({ config }: Host): Feature {
  return { ...modes(webRoles(config)), tools: createWebServer(config) };
}
