import { z } from 'zod';
import { defineTool, type Tool, type ToolContext, ToolError } from '../../../core/tool-server.ts';
import { MAX_RESULT_CHARS } from '../../../core/tools.ts';
import { t } from '../../../core/translate.ts';
import type { Document } from '../../../db/documents.ts';
import type { Passage, Terms } from '../../../language/search/passage.ts';
import { leadsIn } from '../../../language/search/references.ts';
import { isShared, readable } from '../../../language/search/shelves.ts';
import { excerptOf } from './excerpt.ts';
import type { Library } from './library.ts';

/** The room that each result gets, best first. */
const SHARES = [3, 2, 1.5, 1, 1];
/** How many of the best results suggest what to search for next, and how much each. */
const LEADING = 2;
const LEADS = 3;
const READ_PIECES = 12;
const ROOM = MAX_RESULT_CHARS - 60;

export function searchTools(library: Library): Tool[] {
  return [
    defineTool({
      name: 'search_library',
      group: 'library',
      effect: 'read',
      untrusted: true,
      description:
        "Search the household's manuals and notes. If the results hold only part of the answer, search again with one of their `search_next`.",
      input: z.object({ query: z.string().trim().min(1).max(1000).describe("In the documents' language") }),
      async run({ query }, { person }) {
        const { passages, weights } = await library.search(readable('library', person), query);
        const best = passages.slice(0, SHARES.length);
        return { data: citations(best, weights, query), private: best.some(({ shelf }) => !isShared(shelf)) };
      },
    }),
    defineTool({
      name: 'read_document',
      group: 'library',
      effect: 'read',
      untrusted: true,
      description: 'Read a document in full, from a page or from a position.',
      input: z.object({
        document: z.string().min(1),
        page: z.number().int().min(1).max(100_000).optional(),
        from: z.number().int().optional().describe('`at` of a search result, or `next` of the last read'),
      }),
      async run({ document: name, ...start }, context) {
        const document = await theDocument(library, name, context);
        const pieces = await library.read(document, start, READ_PIECES + 1);
        const rows = pieces.map(({ page, text }) => ({ page: page ?? undefined, text }));
        const shown = rows.slice(0, READ_PIECES);
        while (shown.length > 1 && JSON.stringify([document.name, shown]).length > ROOM) shown.pop();
        const next = pieces[shown.length]?.id;
        return {
          data: { document: document.name, passages: shown, next },
          private: !isShared(document.shelf),
        };
      },
    }),
    defineTool({
      name: 'list_documents',
      group: 'library',
      effect: 'read',
      untrusted: true,
      description: 'List the documents in the library.',
      input: z.object({}),
      async run(_, { person }) {
        const documents = await library.documents.list(readable('library', person));
        return {
          data: documents.map(({ id, name, pages, shelf }) => ({ id, name, pages, shared: isShared(shelf) })),
          private: documents.some(({ shelf }) => !isShared(shelf)),
        };
      },
    }),
  ];
}

export async function theDocument(
  library: Library,
  name: string,
  { person, language }: ToolContext,
): Promise<Document> {
  const [document, ...others] = await library.named(readable('library', person), name);
  if (document && others.length === 0) return document;
  const message = `${document ? 'Several documents have' : 'No document has'} that name. Use an id from list_documents.`;
  throw new ToolError('bad_input', message, t(language, 'library:gone'));
}

/** Excerpts shrink until the whole fits, so that the model never gets a result cut short. */
function citations(passages: Passage[], weights: Terms, query: string): unknown[] {
  const covered = [query, ...passages.map(({ title }) => title)].join('\n').toLowerCase();
  for (let chars = 600; ; chars = Math.floor(chars * 0.85)) {
    const rows = passages
      .map(({ id, title, page, heading, text }, place) => ({
        document: title,
        page: page ?? undefined,
        section: heading?.slice(0, 50),
        at: id,
        text: excerptOf(text, weights, chars * (SHARES[place] ?? 1)),
      }))
      .map((row, place) => ({ ...row, search_next: place < LEADING ? leads(row.text, covered) : undefined }));
    if (JSON.stringify(rows).length <= ROOM || chars === 0) return rows;
  }
}

/** What an excerpt names that neither the query nor another result is about. */
function leads(excerpt: string, covered: string): string[] | undefined {
  const names = leadsIn(excerpt).filter((name) => !covered.includes(name.toLowerCase()));
  return names.length > 0 ? names.slice(0, LEADS) : undefined;
}
