import { z } from 'zod';
import { type Conversation, isSpoken } from '../../../core/conversation.ts';
import { escapeMarkdown } from '../../../core/markdown.ts';
import type { Button } from '../../../core/reply.ts';
import { defineTool, type Tool, type ToolResult } from '../../../core/tool-server.ts';
import { label, t } from '../../../core/translate.ts';
import type { Passage } from '../../../language/search/passage.ts';
import { isShared } from '../../../language/search/shelves.ts';
import type { Facts, Stored } from '../facts.ts';

const PAGE = 15;
const MAX_RIVALS = 4;
const factId = z.number().int();

/** A fact as the model reads it. "I" in a household fact is its author. */
export function factRow({ id, text, shelf, speaker, at }: Passage): Record<string, unknown> {
  const since = new Date(at).toISOString().slice(0, 7);
  return { id, fact: text, ...(isShared(shelf) && { sharedBy: speaker }), since };
}

/** A satellite's speaker is nobody in particular, so a fact kept just for them could never be read again. */
export function isForAll<Asked extends boolean | undefined>(
  shared: Asked,
  { conversation }: { conversation: Conversation },
): Asked | true {
  return isSpoken(conversation) ? true : shared;
}

/** The model only guesses which fact was meant, so whatever it would remove is confirmed first. */
export function factTools(facts: Facts): Tool[] {
  const correction = correctionTool(facts);
  const forgetting = forgettingTool(facts);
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
      summarise({ fact, shared }, context) {
        const { language, conversation } = context;
        // A group sees the approval. The private notice that follows shows what was stored.
        const privately = conversation.address.isGroup ? 'memory:ask.discreetly' : 'memory:ask.remember';
        return t(language, isForAll(shared, context) ? 'memory:ask.share' : privately, { fact });
      },
      // A model that fills in every field writes 0 for "none".
      run: async ({ fact, shared, replaces }, context) =>
        storedResult(
          await facts.store(
            { text: fact, shared: isForAll(shared, context), contradicts: replaces || undefined },
            context,
          ),
          context.language,
        ),
    }),
    { ...correction, name: 'correct_memory', group: 'memory', confirm: true },
    { ...forgetting, name: 'forget_memory', group: 'memory', confirm: true },
    correction,
    forgetting,
    restoringTool(facts),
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

function correctionTool(facts: Facts): Tool {
  return defineTool({
    name: 'replace_fact',
    effect: 'write',
    private: true,
    description: 'Reword a remembered fact, or change who can recall it.',
    input: z.object({ id: factId, fact: z.string().trim().min(1), shared: z.boolean().optional() }),
    async summarise({ id, fact, shared }, context) {
      const { language } = context;
      const [old] = (await facts.changeable([id], context)) as [Passage];
      const change = t(language, 'memory:ask.correct', { old: old.text, fact });
      if (shared === undefined || shared === isShared(old.shelf)) return change;
      return `${change}\n${t(language, shared ? 'memory:ask.share' : 'memory:ask.remember', { fact })}`;
    },
    run: async ({ id, fact, shared }, context) =>
      storedResult(await facts.store({ text: fact, shared, replaces: id }, context), context.language),
  });
}

function forgettingTool(facts: Facts): Tool {
  return defineTool({
    name: 'forget_facts',
    effect: 'write',
    private: true,
    description: 'Forget remembered facts.',
    input: z.object({ ids: z.array(factId).min(1).max(PAGE) }),
    async summarise({ ids }, context) {
      const lines = (await facts.changeable(ids, context)).map(({ text, owner, speaker }) => {
        const key = owner === context.person.id ? 'memory:ask.forget' : 'memory:ask.forgetTheirs';
        return t(context.language, key, { fact: text, name: speaker ?? '' });
      });
      return lines.join('\n');
    },
    async run({ ids }, context) {
      const lines = quoting(context.language, 'memory:forgotten', await facts.forget(ids, context));
      return {
        data: { forgotten: ids },
        notice: { text: lines.join('\n'), private: true },
        undo: [{ name: 'restore_facts', args: { ids } }],
      };
    },
  });
}

function restoringTool(facts: Facts): Tool {
  return defineTool({
    name: 'restore_facts',
    effect: 'write',
    private: true,
    description: 'Bring back facts that were forgotten or replaced in the last day.',
    input: z.object({ ids: z.array(factId).min(1).max(PAGE), successor: factId.optional() }),
    summarise: ({ ids }, { language }) => t(language, 'memory:ask.restore', { count: ids.length }),
    async run({ ids, successor }, context) {
      const { restored, forgotten } = await facts.restore(ids, successor, context);
      const lines = [
        ...quoting(context.language, 'memory:restored', restored),
        ...quoting(context.language, 'memory:forgotten', forgotten),
      ];
      return { data: { restored: ids }, notice: { text: lines.join('\n'), private: true } };
    },
  });
}

function quoting(language: string, key: string, facts: Passage[]): string[] {
  return facts.map(({ text }) => t(language, key, { fact: text }));
}

function storedResult(stored: Stored, language: string): ToolResult {
  const { fact, replaced, rivals } = stored;
  const shared = isShared(fact.shelf);
  const changed = replaced.filter(({ text }) => text !== fact.text);
  const offer = offerToReplace(rivals.slice(-MAX_RIVALS), language);
  const lines = [
    t(language, shared ? 'memory:stored.shared' : 'memory:stored.private', { fact: fact.text }),
    ...quoting(language, 'memory:replaced', changed),
    ...offer.lines,
  ];
  // A group has heard the new fact, but not the older ones.
  const isPrivate = !shared || replaced.length + rivals.length > 0;
  const forget = { label: label(language, 'memory:button.forget'), data: `memory:forget:${fact.id}` };
  const buttons = [offer.buttons, [forget]].filter(({ length }) => length > 0);
  return {
    data: {
      id: fact.id,
      shared,
      replaced: changed.map(({ text }) => text),
      ...(rivals.length > 0 && { note: 'The older fact stays until the person taps Replace.' }),
    },
    notice: { text: lines.join('\n'), buttons, private: isPrivate },
    undo: undoOf(stored),
    private: isPrivate,
  };
}

function offerToReplace(rivals: Passage[], language: string): { lines: string[]; buttons: Button[] } {
  const key = rivals.length > 1 ? 'memory:button.replaceNumber' : 'memory:button.replace';
  const buttons = rivals.map(({ id }, at) => ({
    label: label(language, key, { number: at + 1 }),
    data: `memory:forget:${id}`,
  }));
  if (rivals.length <= 1) return { lines: quoting(language, 'memory:rival', rivals), buttons };
  const numbered = rivals.map(({ text }, at) => `${at + 1}. ${escapeMarkdown(text)}`);
  return { lines: [t(language, 'memory:rivals'), '', ...numbered], buttons };
}

function undoOf({ fact, isNew, replaced }: Stored): ToolResult['undo'] {
  if (replaced.length === 0) return isNew ? [{ name: 'forget_facts', args: { ids: [fact.id] } }] : undefined;
  const ids = replaced.map(({ id }) => id);
  return [{ name: 'restore_facts', args: { ids, ...(isNew && { successor: fact.id }) } }];
}
