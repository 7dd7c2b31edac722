import { join } from 'node:path';
import type { Config } from './schema.ts';

export function ontologyFile(config: Config): string {
  return join(config.HEARTH_DATA_DIR, 'ontology.yaml');
}

export function serverFile(config: Config): string {
  return config.HEARTH_MCP_CONFIG ?? join(config.HEARTH_DATA_DIR, 'mcp.json');
}
