import { numberedList, PER_PAGE, withPages } from '../../agent/reply/lists.ts';
import { escapeMarkdown } from '../../core/markdown.ts';
import type { Reply } from '../../core/reply.ts';
import { label, t } from '../../core/translate.ts';
import type { Turn } from '../../core/turn.ts';
import { isShared, mayChange, readable } from '../../language/search/shelves.ts';
import { excerptOf } from '../../mcp/servers/library/excerpt.ts';
import type { Library } from '../../mcp/servers/library/library.ts';

const RESULTS = 3;
const EXCERPT_CHARS = 400;

export async function catalogue(
  library: Library,
  { person, language }: Turn,
  wanted: number,
  key: string,
): Promise<Reply> {
  const documents = await library.documents.list(readable('library', person));
  if (documents.length === 0) return { text: t(language, 'library:list.empty') };
  const offset = wanted > 0 && wanted < documents.length ? wanted : 0;
  const items = documents.slice(offset, offset + PER_PAGE).map((document) => {
    const state = !document.digest ? 'unfinished' : isShared(document.shelf) ? 'shared' : 'private';
    return {
      text: t(language, `library:list.${state}`, { name: document.name }),
      data: mayChange(person, document) ? `library:remove:${document.id}` : undefined,
    };
  });
  const heading = t(language, 'library:list.heading', { count: documents.length });
  const list = numberedList(heading, items, offset, (number) =>
    label(language, 'library:button.removeNumber', { number }),
  );
  return {
    ...withPages(list, language, { handler: 'library', key, offset, total: documents.length }),
    private: documents.some(({ shelf }) => !isShared(shelf)),
  };
}

export async function searchResults(
  library: Library,
  { person, language }: Turn,
  words: string,
): Promise<Reply> {
  const { passages, weights } = await library.search(readable('library', person), words);
  const best = passages.slice(0, RESULTS);
  if (best.length === 0) return { text: t(language, 'library:nothingFound') };
  const quotes = best.map(({ title, page, text }) => {
    const citation = t(language, page ? 'library:cite.page' : 'library:cite.whole', {
      name: title ?? '',
      page: page ?? 0,
    });
    return `${citation}\n> ${escapeMarkdown(excerptOf(text, weights, EXCERPT_CHARS))}`;
  });
  return { text: quotes.join('\n\n'), private: best.some(({ shelf }) => !isShared(shelf)) };
}
