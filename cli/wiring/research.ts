import { research } from '../../agent/research/feature.ts';
import { FileStore } from '../../db/files.ts';
import type { Part, Runtime } from './runtime.ts';
import { webRoles } from './web.ts';

export function researchPart({ config, storage }: Runtime): Part {
  const budget = { tokens: config.HEARTH_RESEARCH_TOKENS, calls: config.HEARTH_RESEARCH_CALLS };
  const review = config.HEARTH_RESEARCH_REVIEW;
  return {
    features: [research({ webRoles: webRoles(config), review, budget, files: new FileStore(storage.db) })],
  };
}
