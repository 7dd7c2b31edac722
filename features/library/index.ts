import type { Feature } from '../../agent/feature.ts';
import type { ToolServer } from '../../core/tool-server.ts';
import { FileStore } from '../../db/files.ts';
import { openSearch } from '../../db/search/open.ts';
import { Library } from '../../mcp/servers/library/library.ts';
import { searchTools } from '../../mcp/servers/library/search-tools.ts';
import { shelfTools } from '../../mcp/servers/library/shelf-tools.ts';
import type { Host, Runtime } from '../host.ts';
import { libraryFeature } from './feature.ts';

export function openLibrary(runtime: Runtime): Library {
  const { config, clock, storage } = runtime;
  const { retriever, indexer } = openSearch(runtime);
  const maxMegabytes = config.HEARTH_LIBRARY_MB;
  return new Library({ sql: storage.db, retriever, clock, maxMegabytes, onStored: () => indexer.wake() });
}

export function libraryServer(library: Library, { storage }: Runtime): ToolServer {
  return {
    name: 'library',
    groups: { library: "search the household's manuals and notes" },
    tools: [...searchTools(library), ...shelfTools(library, new FileStore(storage.db))],
  };
}

export function library(host: Host): Feature {
  const shelves = openLibrary(host);
  return {
    ...libraryFeature(shelves),
    tools: libraryServer(shelves, host),
    jobs: [{ what: 'index the library', run: () => openSearch(host).indexer.start() }],
  };
}
