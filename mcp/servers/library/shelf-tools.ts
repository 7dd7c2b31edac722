import { z } from 'zod';
import type { Button, Files } from '../../../core/reply.ts';
import {
  defineTool,
  type Tool,
  type ToolContext,
  ToolError,
  type ToolResult,
} from '../../../core/tool-server.ts';
import { label, t } from '../../../core/translate.ts';
import type { Document } from '../../../db/documents.ts';
import { isOfHousehold, isShared, mayChange, shelfOf } from '../../../language/search/shelves.ts';
import type { Added, Library } from './library.ts';
import { theDocument } from './search-tools.ts';
import { UnreadableError } from './unreadable.ts';

export function wordUnreadable(
  library: Library,
  language: string,
  name: string,
  error: UnreadableError,
): string {
  const encodings = error.encodings.join(' / ');
  return t(language, `library:unreadable.${error.reason}`, {
    name,
    encodings,
    megabytes: library.maxMegabytes,
  });
}

export function wordAdded(language: string, { document, known, blankPages }: Added): string {
  const { name, pages, shelf } = document;
  const titled = pages
    ? t(language, 'library:withPages', { name, count: pages })
    : t(language, 'library:named', { name });
  const key = known ? 'known' : isShared(shelf) ? 'added.shared' : 'added.private';
  const blank = blankPages > 0 ? [t(language, 'library:blankPages', { count: blankPages })] : [];
  return [t(language, `library:${key}`, { document: titled }), ...blank].join('\n');
}

/** Adding, sharing and removing. */
export function shelfTools(library: Library, files: Files): Tool[] {
  async function changeable(name: string, context: ToolContext): Promise<Document> {
    const document = await theDocument(library, name, context);
    if (mayChange(context.person, document)) return document;
    const reply = t(context.language, 'library:notYours', { name: document.name });
    throw new ToolError('denied', 'Only whoever added it, or an adult, can change that document.', reply);
  }

  return [
    defineTool({
      name: 'add_document',
      effect: 'write',
      deadlineSeconds: 110,
      description: 'Add a file that was sent in the chat.',
      input: z.object({ file: z.string(), shared: z.boolean() }),
      summarise: (_, { language }) => t(language, 'library:ask.add'),
      async run({ file: id, shared }, context) {
        const { person, language, signal } = context;
        const file = await files.read(id);
        if (file?.owner !== person.id)
          throw new ToolError('bad_input', 'No such file.', t(language, 'library:gone'));
        try {
          const added = await library.add(file, person.id, shared && isOfHousehold(person), { signal });
          return told(added.document, wordAdded(language, added), buttonsFor(added.document, context));
        } catch (error) {
          if (!(error instanceof UnreadableError)) throw error;
          throw new ToolError('fatal', error.message, wordUnreadable(library, language, file.name, error));
        }
      },
    }),
    defineTool({
      name: 'share_document',
      effect: 'write',
      description: 'Share a document with the household, or make it private again.',
      input: z.object({ document: z.string(), shared: z.boolean() }),
      summarise: (_, { language }) => t(language, 'library:ask.share'),
      async run({ document: name, shared }, context) {
        const { person, language } = context;
        const document = await theDocument(library, name, context);
        if (document.owner !== person.id || !isOfHousehold(person)) {
          throw new ToolError('denied', 'Not theirs to share.', t(language, 'library:notYoursToShare'));
        }
        const moved = { ...document, shelf: shelfOf('library', person.id, shared) };
        await library.documents.move(document, moved.shelf);
        const text = t(language, shared ? 'library:nowShared' : 'library:nowPrivate', {
          name: document.name,
        });
        return told(moved, text, buttonsFor(moved, context));
      },
    }),
    defineTool({
      name: 'remove_document',
      group: 'library',
      effect: 'write',
      confirm: true,
      private: true,
      description: 'Remove a document from the library.',
      input: z.object({ document: z.string().min(1) }),
      summarise: async ({ document }, context) =>
        t(context.language, 'library:ask.remove', { name: (await changeable(document, context)).name }),
      async run({ document: name }, context) {
        const document = await changeable(name, context);
        await library.documents.remove(document);
        return told(document, t(context.language, 'library:removed', { name: document.name }));
      },
    }),
  ];
}

function told({ id, shelf }: Document, text: string, buttons?: Button[][]): ToolResult {
  return { data: { id }, notice: { text, buttons, private: !isShared(shelf) } };
}

function buttonsFor(document: Document, { person, language }: ToolContext): Button[][] | undefined {
  if (document.owner !== person.id) return undefined;
  const sharing = isOfHousehold(person) ? [isShared(document.shelf) ? 'unshare' : 'share'] : [];
  return [
    [...sharing, 'remove'].map((verb) => ({
      label: label(language, `library:button.${verb}`),
      data: `library:${verb}:${document.id}`,
    })),
  ];
}
