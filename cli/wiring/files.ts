import { join } from 'node:path';
import type { Config } from '../../core/config/schema.ts';
import { packageFile } from '../../core/package-file.ts';

/** The shipped flows, then the operator's. */
export function flowFolders(config: Config): string[] {
  return [packageFile('agent/flows/shipped'), join(config.HEARTH_DATA_DIR, 'flows')];
}

export function ontologyFile(config: Config): string {
  return join(config.HEARTH_DATA_DIR, 'ontology.yaml');
}

export function serverFile(config: Config): string {
  return config.HEARTH_MCP_CONFIG ?? join(config.HEARTH_DATA_DIR, 'mcp.json');
}
