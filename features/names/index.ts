import type { Feature } from '../../agent/feature.ts';
import { metadataServer } from '../../mcp/servers/metadata/server.ts';
import type { Host } from '../host.ts';
import { namesFeature } from './feature.ts';

export function names({ home, rights, clock, ontology, names: store }: Host): Feature {
  return { ...namesFeature(ontology), tools: metadataServer({ home, rights, clock, ontology }, store) };
}
