import { everydayFeature } from '../../agent/everyday/feature.ts';
import { resolverFeature } from '../../agent/resolver/feature.ts';
import { namesFeature } from '../../agent/resolver/names-feature.ts';
import type { HomeClient } from '../../mcp/servers/home-assistant/client.ts';
import { metadataServer } from '../../mcp/servers/metadata/server.ts';
import type { OpenOntology } from './ontology.ts';
import type { HomeRuntime, Part } from './runtime.ts';

export function metadataPart(
  runtime: HomeRuntime & { home: HomeClient },
  { ontology, names }: OpenOntology,
): Part {
  const { home, rights, clock } = runtime;
  return {
    servers: [metadataServer({ home, rights, clock, ontology }, names)],
    features: [namesFeature(ontology)],
  };
}

export function resolverPart({ config, home, rights, clock }: HomeRuntime, { ontology }: OpenOntology): Part {
  if (!config.HEARTH_RESOLVER) return {};
  const resolver = resolverFeature({ ontology, clock, sight: (person) => rights.sight(person) });
  return { features: [everydayFeature(home, clock), resolver] };
}
