import { z } from 'zod';
import { messageOf } from '../../../core/errors.ts';
import type { Role } from '../../../core/person.ts';
import { defineTool, ToolError, type ToolServer } from '../../../core/tool-server.ts';
import { MAX_RESULT_CHARS } from '../../../core/tools.ts';
import { clip, within } from '../../../language/search/clip.ts';
import { download } from './download.ts';
import { excerpt } from './excerpt.ts';
import type { Guard } from './guard.ts';
import { pageOf } from './page.ts';
import type { Hit, SearchEngine } from './search.ts';

export interface WebOptions {
  search: SearchEngine;
  guard: Guard;
  roles: Role[];
  seconds: number;
  maxBytes: number;
}

const MAX_HITS = 5;
/** Leaves room for what the gateway adds around outside text. */
const ROOM = MAX_RESULT_CHARS - 200;

export function webServer({ search, guard, roles, seconds, maxBytes }: WebOptions): ToolServer {
  const shared = {
    effect: 'read',
    group: 'web',
    untrusted: true,
    roles,
    deadlineSeconds: seconds + 5,
  } as const;

  const webSearch = defineTool({
    ...shared,
    name: 'web_search',
    description: 'Search the web. Keep names and details of the household out of the query.',
    input: z.object({
      query: z.string().min(1).max(400),
      recent: z.enum(['day', 'week', 'month', 'year']).optional().describe('Only for news'),
    }),
    async run({ query, recent }, { person, signal }) {
      const asked = { text: query, recent, safe: person.role === 'child' };
      const hits = await timed(seconds, signal, 'retryable', (deadline) => search(asked, deadline));
      return { data: { results: shortened(hits) } };
    },
  });

  const readPage = defineTool({
    ...shared,
    name: 'read_page',
    description: 'Read a web page. With `about`, only the passages on that topic.',
    input: z.object({ url: z.string().max(2000), about: z.string().optional() }),
    async run({ url, about }, { signal }) {
      const address = /^[a-z]+:(?!\d)/i.test(url) ? url : `https://${url}`;
      if (!URL.canParse(address))
        throw new ToolError('bad_input', 'Give a full address, such as https://example.com/a');
      const page = await timed(seconds, signal, 'bad_input', async (deadline) =>
        pageOf(await download(new URL(address), guard, maxBytes, deadline), deadline),
      );
      const room = Math.max(500, ROOM - JSON.stringify({ ...page, text: '' }).length);
      return { data: about ? { ...page, text: excerpt(page.text, about, room) } : page };
    },
  });

  return { name: 'web', tools: [webSearch, readPage], groups: { web: 'search and read the web' } };
}

/** Few and short enough for the model to see them whole. */
function shortened(hits: Hit[]): Hit[] {
  const rows = hits.map(({ url, title, snippet }) => ({
    url,
    title: clip(title, 25),
    snippet: clip(snippet, 60),
  }));
  return within(ROOM, rows, (row) => JSON.stringify(row).length + 1).slice(0, MAX_HITS);
}

/** Runs `work` against the clock. `kind` is what a network fault or a timeout counts as. */
async function timed<T>(
  seconds: number,
  signal: AbortSignal,
  kind: ToolError['kind'],
  work: (deadline: AbortSignal) => Promise<T>,
): Promise<T> {
  const timeout = AbortSignal.timeout(seconds * 1000);
  try {
    return await work(AbortSignal.any([signal, timeout]));
  } catch (error) {
    if (error instanceof ToolError) throw error;
    const cause = error instanceof Error ? (error.cause ?? error) : error;
    throw new ToolError(
      kind,
      timeout.aborted ? `The site took over ${seconds} s.` : `The site failed: ${messageOf(cause)}`,
    );
  }
}
