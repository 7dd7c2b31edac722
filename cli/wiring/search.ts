import { Retriever } from '../../core/search/retriever.ts';
import { PassageSearch } from '../../db/passage-search.ts';
import { Passages } from '../../db/passages.ts';
import { Embedder } from '../../worker/memory/embedder.ts';
import { Indexer } from '../../worker/memory/indexer.ts';
import type { Runtime } from './runtime.ts';

export interface Search {
  retriever: Retriever;
  indexer: Indexer;
}

const opened = new WeakMap<Runtime['storage'], Search>();

/** Memory and the library share one, so that each passage is embedded once. */
export function openSearch(runtime: Runtime): Search {
  const search = opened.get(runtime.storage) ?? createSearch(runtime);
  opened.set(runtime.storage, search);
  return search;
}

function createSearch({ config, storage: { db }, log, reportHealth, onClose }: Runtime): Search {
  const { EMBEDDINGS_BASE_URL: baseUrl, EMBEDDINGS_MODEL: model, EMBEDDINGS_API_KEY: apiKey } = config;
  const embedder =
    baseUrl && model
      ? new Embedder({
          endpoint: { baseUrl, model, apiKey },
          waitMs: config.EMBEDDINGS_WAIT_MS,
          sql: db,
          log,
          reportHealth,
          onBehind: () => indexer.wake(),
        })
      : undefined;
  if (!embedder) reportHealth('embeddings', { state: 'off', detail: 'Recall is lexical.' });
  const indexer: Indexer = new Indexer(new Passages(db), embedder, log);
  onClose(() => indexer.close());
  return { indexer, retriever: new Retriever(new PassageSearch(db), embedder?.embedQuery.bind(embedder)) };
}
