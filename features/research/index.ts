import type { Feature } from '../../agent/feature.ts';
import { FileStore } from '../../db/files.ts';
import { webRoles } from '../../mcp/servers/web/configured.ts';
import type { Host } from '../host.ts';
import { researchFeature } from './feature.ts';

export function research({ config, storage }: Host): Feature {
  const budget = { tokens: config.HEARTH_RESEARCH_TOKENS, calls: config.HEARTH_RESEARCH_CALLS };
  const review = config.HEARTH_RESEARCH_REVIEW;
  return researchFeature({ webRoles: webRoles(config), review, budget, files: new FileStore(storage.db) });
}
