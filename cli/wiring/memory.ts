import { FileStore } from '../../db/files.ts';
import { PersonalData } from '../../db/personal-data.ts';
import { Plans } from '../../db/plans.ts';
import { Archive } from '../../mcp/servers/memory/archive.ts';
import { factTools } from '../../mcp/servers/memory/fact-tools.ts';
import { Facts } from '../../mcp/servers/memory/facts.ts';
import { privacyTools } from '../../mcp/servers/memory/privacy-tools.ts';
import { talkTools } from '../../mcp/servers/memory/talk-tools.ts';
import { conversationFeature } from '../../worker/memory/conversation-feature.ts';
import { memoryFeature } from '../../worker/memory/memory-feature.ts';
import { privacyFeature } from '../../worker/memory/privacy-feature.ts';
import { Summariser } from '../../worker/memory/summariser.ts';
import type { HomeRuntime, Part } from './runtime.ts';
import { openSearch } from './search.ts';

export function memoryPart(runtime: HomeRuntime): Part {
  const { config, clock, home, storage } = runtime;
  const { retriever, indexer } = openSearch(runtime);
  const facts = new Facts(storage.db, retriever, clock, () => indexer.wake());
  const archive = new Archive({ sql: storage.db, retriever, indexer, clock, home });
  const summariser = new Summariser(archive, config.HEARTH_SUMMARY_TOKENS);
  return {
    servers: [
      {
        name: 'memory',
        groups: { memory: 'search, list or forget facts and past conversations; start afresh' },
        tools: [
          ...factTools(facts),
          ...talkTools(facts, archive),
          ...privacyTools(
            new PersonalData(storage.db),
            new Plans(storage.db, storage.bus),
            new FileStore(storage.db),
            clock,
          ),
        ],
      },
    ],
    features: [
      memoryFeature(facts, config.HEARTH_MEMORY_TOKENS),
      conversationFeature(archive, summariser, config.HEARTH_SUMMARY_EXCHANGES),
      privacyFeature,
    ],
    start: () => indexer.start(),
  };
}
