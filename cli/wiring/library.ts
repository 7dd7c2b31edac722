import { FileStore } from '../../db/files.ts';
import type { ToolServer } from '../../mcp/servers/define.ts';
import { Library } from '../../mcp/servers/library/library.ts';
import { searchTools } from '../../mcp/servers/library/search-tools.ts';
import { shelfTools } from '../../mcp/servers/library/shelf-tools.ts';
import { libraryFeature } from '../../worker/library/library-feature.ts';
import type { Part, Runtime } from './runtime.ts';
import { openSearch } from './search.ts';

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

export function libraryPart(runtime: Runtime): Part {
  const library = openLibrary(runtime);
  return {
    servers: [libraryServer(library, runtime)],
    features: [libraryFeature(library)],
    start: () => openSearch(runtime).indexer.start(),
  };
}
