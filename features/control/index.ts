import type { Feature } from '../../agent/feature.ts';
import { resolverFeature } from '../../agent/resolver/feature.ts';
import { FileStore } from '../../db/files.ts';
import { searchOf } from '../../mcp/servers/home-assistant/search.ts';
import { homeServer } from '../../mcp/servers/home-assistant/server.ts';
import type { Host } from '../host.ts';
import { resolving } from '../host.ts';
import { mentionsFeature } from './mentions.ts';

/** What the model needs to work the home: its tools, and the devices that a message names. */
export function control({ home, rights, clock, storage, ontology }: Host): Feature {
  return {
    ...mentionsFeature(() => searchOf(ontology()), rights),
    tools: homeServer({ home, rights, clock, ontology, files: new FileStore(storage.db) }),
  };
}

/** Orders and questions, with no model. */
export function resolver(host: Host): Feature {
  return host.config.HEARTH_RESOLVER ? resolverFeature(resolving(host)) : { name: 'resolver' };
}
