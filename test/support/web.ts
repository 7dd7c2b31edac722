import { once } from 'node:events';
import { createServer, type IncomingMessage, type RequestListener, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { sendJson } from './model/respond.ts';

export interface Article {
  title: string;
  /** Paragraphs, one to a line. */
  text: string;
}

export const TAVILY_KEY = 'tvly-stand-in';
const RANGES = ['day', 'week', 'month', 'year'];

/** A server on loopback that counts the connections made to it. */
export async function listen(handler: RequestListener) {
  const server = createServer(handler);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;
  const listening = {
    port,
    url: `http://127.0.0.1:${port}`,
    connections: 0,
    async close() {
      const closed = new Promise((resolve) => server.close(resolve));
      server.closeAllConnections();
      await closed;
    },
  };
  server.on('connection', () => listening.connections++);
  return listening;
}

function html({ title, text }: Article): string {
  const paragraphs = text.split('\n').map((line) => `<p>${line}</p>`);
  return `<!doctype html><html><head><title>${title}</title><script>track()</script></head><body>
    <nav><a href="/">Menu</a></nav><article>${paragraphs.join('')}</article><footer>Cookies</footer></body></html>`;
}

/**
 * A small web on loopback: pages by path, and stand-ins for SearXNG and Tavily that find each
 * article which shares a word with the query.
 */
export async function startWeb(pages: Record<string, Article | RequestListener> = {}) {
  const searches: string[] = [];
  const visits: string[] = [];
  const state: { fault?: 'json-off' | 'limiter' | 'engines-down' | 'plan-limit' } = {};

  function find(query: string) {
    searches.push(query);
    const words = query.toLowerCase().split(/\s+/);
    return Object.entries(pages).flatMap(([path, page]) =>
      typeof page === 'object' &&
      words.some((word) => `${page.title} ${page.text}`.toLowerCase().includes(word))
        ? [{ url: site.url + path, title: page.title, content: page.text.slice(0, 300) }]
        : [],
    );
  }

  function searxng(params: URLSearchParams, response: ServerResponse) {
    const [query, range] = [params.get('q'), params.get('time_range')];
    if (state.fault === 'limiter') return response.writeHead(429).end('Too Many Requests');
    if (params.get('format') !== 'json') return response.end('<html></html>');
    if (state.fault === 'json-off') return response.writeHead(403).end('<title>403 Forbidden</title>');
    if (!query || (range && !RANGES.includes(range))) return sendJson(response, 400, { error: 'No query' });
    const down = state.fault === 'engines-down';
    sendJson(response, 200, {
      query,
      results: down ? [] : find(query),
      unresponsive_engines: down ? [['brave', 'timeout']] : [],
    });
  }

  async function tavily(request: IncomingMessage, response: ServerResponse) {
    const refuse = (status: number, error: string) => sendJson(response, status, { detail: { error } });
    const { query, max_results = 5 } = (await json(request)) as { query?: string; max_results?: number };
    if (request.headers.authorization !== `Bearer ${TAVILY_KEY}`) return refuse(401, 'Invalid API key');
    if (state.fault === 'plan-limit') return refuse(432, "This request exceeds your plan's set usage limit");
    if (state.fault === 'limiter') return refuse(429, 'Too many requests');
    if (!query || query.length > 400 || max_results > 20) return refuse(400, 'Invalid request');
    sendJson(response, 200, { query, results: find(query).slice(0, max_results), response_time: 0.1 });
  }

  const site = await listen((request, response) => {
    const { pathname, searchParams } = new URL(request.url ?? '', 'http://site');
    if (pathname === '/searxng/search') return searxng(searchParams, response);
    if (pathname === '/tavily/search' && request.method === 'POST') return tavily(request, response);
    visits.push(pathname);
    const page = pages[pathname];
    if (typeof page === 'function') return page(request, response);
    response
      .writeHead(page ? 200 : 404, { 'content-type': 'text/html; charset=utf-8' })
      .end(page && html(page));
  });

  const allowed = { HEARTH_WEB_ALLOWED_HOSTS: `127.0.0.1:${site.port}` };
  return Object.assign(site, {
    pages,
    searches,
    visits,
    state,
    /** The settings for each search engine. Both let Hearth read this site. */
    env: { ...allowed, SEARXNG_URL: `${site.url}/searxng` },
    tavilyEnv: { ...allowed, TAVILY_BASE_URL: `${site.url}/tavily`, TAVILY_API_KEY: TAVILY_KEY },
  });
}
