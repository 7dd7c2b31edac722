import { z } from 'zod';
import { ToolError } from '../../../core/tool-server.ts';

export interface Hit {
  url: string;
  title: string;
  snippet: string;
}

export interface Query {
  text: string;
  recent?: 'day' | 'week' | 'month' | 'year';
  /** Filter adult results strictly, where the engine can. */
  safe: boolean;
}

export type SearchEngine = (query: Query, signal: AbortSignal) => Promise<Hit[]>;

const words = z.string().catch('');
const answerSchema = z.object({
  results: z.array(z.object({ url: words, title: words, content: words })),
  unresponsive_engines: z.array(z.unknown()).catch([]),
});

const SEARXNG_FAULTS: Record<number, string> = {
  403: 'SearXNG refuses JSON. Add json to search.formats in its settings.yml.',
  429: "SearXNG's limiter allows programs four searches an hour. Set server.limiter to false.",
};

const TAVILY_FAULTS: Record<number, string> = {
  401: 'Tavily refused the key. Check TAVILY_API_KEY.',
  432: "Tavily's plan limit has been reached.",
  433: "Tavily's pay-as-you-go limit has been reached.",
};

export function searxng(baseUrl: string): SearchEngine {
  return async ({ text, recent, safe }, signal) => {
    // A leading ! or : is a command to SearXNG, and !! redirects to another site.
    const q = text.replace(/(^|\s)[!:]+/g, '$1');
    const params = new URLSearchParams({ q, format: 'json', safesearch: safe ? '2' : '1' });
    if (recent) params.set('time_range', recent);
    const response = await fetch(`${baseUrl.replace(/\/search$/, '')}/search?${params}`, { signal });
    return hitsIn(response, 'SearXNG', SEARXNG_FAULTS);
  };
}

export function tavily(baseUrl: string, key: string): SearchEngine {
  return async ({ text, recent }, signal) => {
    const response = await fetch(`${baseUrl}/search`, {
      method: 'POST',
      headers: { authorization: `Bearer ${key}`, 'content-type': 'application/json' },
      body: JSON.stringify({ query: text, max_results: 5, time_range: recent }),
      signal,
    });
    return hitsIn(response, 'Tavily', TAVILY_FAULTS);
  };
}

async function hitsIn(response: Response, engine: string, faults: Record<number, string>): Promise<Hit[]> {
  const body = await response.json().catch(() => undefined);
  const fault = faults[response.status];
  if (fault) throw new ToolError('fatal', fault);
  if (!response.ok) {
    throw new ToolError(
      response.status === 400 ? 'bad_input' : 'retryable',
      `${engine} answered HTTP ${response.status}.`,
    );
  }
  const { data } = answerSchema.safeParse(body);
  if (!data) throw new ToolError('fatal', `${engine} did not answer with search results. Check its address.`);
  if (data.results.length === 0 && data.unresponsive_engines.length > 0) {
    throw new ToolError('retryable', `${engine} could not reach its search engines.`);
  }
  return data.results
    .filter(({ url }) => /^https?:/i.test(url) && URL.canParse(url))
    .map(({ url, title, content }) => ({ url, title, snippet: content }));
}
