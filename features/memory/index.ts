import type { Feature } from '../../agent/feature.ts';
import { FileStore } from '../../db/files.ts';
import { People } from '../../db/people.ts';
import { PersonalData } from '../../db/personal-data.ts';
import { Plans } from '../../db/plans.ts';
import { openSearch } from '../../db/search/open.ts';
import type { Host } from '../host.ts';
import { Archive } from './archive.ts';
import { conversationFeature } from './conversation.ts';
import { Facts } from './facts.ts';
import { memoryFeature } from './feature.ts';
import { privacyFeature } from './privacy.ts';
import { Summariser } from './summariser.ts';
import { factTools } from './tools/facts.ts';
import type { PlanWording } from './tools/privacy.ts';
import { privacyTools } from './tools/privacy.ts';
import { talkTools } from './tools/talk.ts';

/** Facts, conversations and personal data share one store. */
export function memory(host: Host, wordPlan: PlanWording): Feature[] {
  const { config, clock, home, storage } = host;
  const { db, bus } = storage;
  const { retriever, indexer } = openSearch(host);
  const facts = new Facts(db, retriever, clock, () => indexer.wake());
  const archive = new Archive({ sql: db, retriever, indexer, clock, home });
  const summariser = new Summariser(archive, config.HEARTH_SUMMARY_TOKENS);
  const tools = [
    ...factTools(facts),
    ...talkTools(facts, archive),
    ...privacyTools(new PersonalData(db), new Plans(db, bus), new FileStore(db), clock, wordPlan),
  ];
  return [
    {
      ...memoryFeature(facts, config.HEARTH_MEMORY_TOKENS, () => new People(db).list()),
      tools: {
        name: 'memory',
        groups: { memory: 'search, list or forget facts and past conversations; start afresh' },
        tools,
      },
      jobs: [{ what: 'index what is remembered', run: () => indexer.start() }],
    },
    conversationFeature(archive, summariser, config.HEARTH_SUMMARY_EXCHANGES),
    privacyFeature,
  ];
}
