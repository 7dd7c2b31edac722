import { z } from 'zod';
import type { Passage } from '../../../core/search/passage.ts';
import { isShared } from '../../../core/search/shelves.ts';
import { label, t } from '../../../core/translate.ts';
import { defineTool, type Tool, type ToolResult } from '../define.ts';
import type { Facts, Stored } from './facts.ts';

const PAGE = 15;
const factId = z.number().int();

/** A fact as the model reads it. "I" in a household fact is its author. */
export function factRow({ id, text, shelf, speaker, at }: Passage): Record<string, unknown> {
  const since = new Date(at).toISOString().slice(0, 7);
  return { id, fact: text, ...(isShared(shelf) && { sharedBy: speaker }), since };
}

export function factTools(facts: Facts): Tool[] {
  return [
    defineTool({
      name: 'remember',
      group: 'core',
      effect: 'write',
      description: 'Store a lasting fact or preference that the user tells you. Not for reminders or lists.',
      input: z.object({
        fact: z.string().trim().min(1),
        shared: z.boolean().optional().describe('For the whole household. Only if asked'),
        replaces: z.number().optional().describe('Id of a fact that this contradicts'),
      }),
      summarise({ fact, shared }, { language, conversation }) {
        // A group sees the approval. The private notice that follows shows what was stored.
        const privately = conversation.address.isGroup ? 'memory:ask.discreetly' : 'memory:ask.remember';
        return t(language, shared ? 'memory:ask.share' : privately, { fact });
      },
      // A model that fills in every field writes 0 for "none".
      run: async ({ fact, shared, replaces }, context) =>
        storedResult(
          await facts.store({ text: fact, shared, replaces: replaces || undefined }, context),
          context.language,
        ),
    }),
    defineTool({
      name: 'correct_memory',
      group: 'memory',
      effect: 'write',
      private: true,
      description: 'Reword a remembered fact, or change who can recall it.',
      input: z.object({ id: factId, fact: z.string().trim().min(1), shared: z.boolean().optional() }),
      summarise: ({ fact }, { language }) => t(language, 'memory:ask.correct', { fact }),
      run: async ({ id, fact, shared }, context) =>
        storedResult(await facts.store({ text: fact, shared, replaces: id }, context), context.language),
    }),
    defineTool({
      name: 'forget_memory',
      group: 'memory',
      effect: 'write',
      description: 'Forget remembered facts.',
      input: z.object({ ids: z.array(factId).min(1).max(PAGE) }),
      async summarise({ ids }, context) {
        const named = await facts.changeable(ids, context);
        return named.map(({ text }) => t(context.language, 'memory:ask.forget', { fact: text })).join('\n');
      },
      private: true,
      async run({ ids }, context) {
        const forgotten = await facts.forget(ids, context);
        const lines = forgotten.map(({ text }) => t(context.language, 'memory:forgotten', { fact: text }));
        return { data: { forgotten: ids }, notice: { text: lines.join('\n'), private: true } };
      },
    }),
    defineTool({
      name: 'list_memories',
      group: 'memory',
      effect: 'read',
      private: true,
      description: 'List remembered facts, newest first.',
      input: z.object({ offset: z.number().int().min(0).default(0) }),
      async run({ offset }, { person }) {
        const { passages, total } = await facts.list(person, offset, PAGE);
        return { data: { total, facts: passages.map(factRow) } };
      },
    }),
  ];
}

function storedResult({ fact, replaced }: Stored, language: string): ToolResult {
  const shared = isShared(fact.shelf);
  const changed = replaced.filter(({ text }) => text !== fact.text);
  const lines = [
    t(language, shared ? 'memory:stored.shared' : 'memory:stored.private', { fact: fact.text }),
    ...changed.map(({ text }) => t(language, 'memory:replaced', { fact: text })),
  ];
  const isPrivate = [fact, ...replaced].some(({ shelf }) => !isShared(shelf));
  const buttons = [[{ label: label(language, 'memory:button.forget'), data: `memory:forget:${fact.id}` }]];
  return {
    data: { id: fact.id, shared, replaced: changed.map(({ text }) => text) },
    notice: { text: lines.join('\n'), buttons, private: isPrivate },
    private: isPrivate,
  };
}
