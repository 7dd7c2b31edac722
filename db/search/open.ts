import type { Config } from '../../core/config/schema.ts';
import type { ReportHealth } from '../../core/health.ts';
import type { Logger } from '../../core/logger.ts';
import { Retriever } from '../../language/search/retriever.ts';
import { PassageSearch } from '../passage-search.ts';
import { Passages } from '../passages.ts';
import type { Storage } from '../storage.ts';
import { Embedder } from './embedder.ts';
import { Indexer } from './indexer.ts';

export interface Search {
  retriever: Retriever;
  indexer: Indexer;
}

interface Runtime {
  config: Config;
  storage: Storage;
  log: Logger;
  reportHealth: ReportHealth;
  onClose(close: () => unknown): void;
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
