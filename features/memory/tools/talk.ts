import { z } from 'zod';
import { defineTool, type Tool } from '../../../core/tool-server.ts';
import { MAX_RESULT_CHARS } from '../../../core/tools.ts';
import { t } from '../../../core/translate.ts';
import { within } from '../../../language/search/clip.ts';
import { readable } from '../../../language/search/shelves.ts';
import type { Archive } from '../archive.ts';
import type { Facts } from '../facts.ts';
import { factRow } from './facts.ts';

const LINE_TOKENS = 70;
const FOUND_MESSAGES = 8;

/** As many rows as fit in a share of one result, with room to spare for what wraps them. */
function fitting<Row>(rows: Row[], share: number): Row[] {
  return within((MAX_RESULT_CHARS - 100) * share, rows, (row) => JSON.stringify(row).length + 1);
}

export function talkTools(facts: Facts, archive: Archive): Tool[] {
  const lastLines = async (messages: ReturnType<Archive['latest']>, share: number): Promise<string[]> => {
    const newestFirst = (await messages).reverse().map((message) => archive.line(message, LINE_TOKENS));
    return fitting(newestFirst, share).reverse();
  };
  return [
    defineTool({
      name: 'search_memory',
      group: 'memory',
      effect: 'read',
      description: 'Search remembered facts and everything said in earlier conversations.',
      input: z.object({
        query: z.string().trim().min(1).describe('Key words, and a date or "last week" if known'),
      }),
      async run({ query }, { person, conversation }) {
        const { hits } = await facts.search(readable('facts', person, conversation.address), query);
        const said = (await archive.search(conversation, query)).slice(0, FOUND_MESSAGES);
        const rows = hits.map(({ passage }) => factRow(passage));
        const lines = said.map((message) => archive.line(message, LINE_TOKENS));
        return {
          data: { facts: fitting(rows, 0.35), said: fitting(lines, 0.65).sort() },
          private: rows.length > 0,
        };
      },
    }),
    defineTool({
      name: 'conversation_history',
      group: 'memory',
      effect: 'read',
      description: 'The latest messages of this chat, with their times.',
      input: z.object({ messages: z.number().int().min(1).max(40).default(20) }),
      run: async ({ messages }, { conversation }) => ({
        data: await lastLines(archive.latest(conversation, messages), 1),
      }),
    }),
    defineTool({
      name: 'conversation_summary',
      group: 'memory',
      effect: 'read',
      description: 'The summary of this conversation, and the messages since it was written.',
      input: z.object({}),
      async run(_, { conversation }) {
        const { text, through } = await archive.summaries.get(conversation);
        return {
          data: { summary: text, since: await lastLines(archive.latest(conversation, 20, through), 0.45) },
        };
      },
    }),
    defineTool({
      name: 'new_conversation',
      group: 'memory',
      effect: 'write',
      description: 'Start a new conversation, when asked to. Remembered facts stay.',
      input: z.object({}),
      summarise: (_, { language }) => t(language, 'memory:ask.afresh'),
      // The history is the running turn's own, so the conversation feature empties it when the turn ends.
      run: async (_, { language }) => ({
        data: { started: true },
        notice: { text: t(language, 'memory:afresh') },
      }),
    }),
  ];
}
