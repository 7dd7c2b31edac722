import type { RequestListener } from 'node:http';
import { gzipSync } from 'node:zlib';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { InMemoryTransport } from '@modelcontextprotocol/sdk/inMemory.js';
import { afterAll, afterEach, describe, expect, test } from 'vitest';
import { parseConfig } from '../../../core/config/schema.ts';
import { operator } from '../../../core/person.ts';
import type { ToolServer } from '../../../core/tool-server.ts';
import { MAX_RESULT_CHARS } from '../../../core/tools.ts';
import { createMcpServer, META } from '../../../mcp/servers/serve.ts';
import { createWebServer } from '../../../mcp/servers/web/configured.ts';
import { startWeb } from '../../support/web.ts';

const raw =
  (body: string | Buffer, type = 'text/html', headers = {}): RequestListener =>
  (_request, response) =>
    response.writeHead(200, { 'content-type': type, ...headers }).end(body);
const filler = Array.from(
  { length: 200 },
  (_, at) => `Paragraph ${at} goes on about the weather, at length.`,
);
const hex = (digits: string) => Buffer.from(digits, 'hex');

const web = await startWeb({
  '/pumps': { title: 'Heat pumps', text: 'A heat pump moves heat &amp; makes none.\nIt saves money.' },
  '/long': { title: 'Long', text: filler.toSpliced(150, 0, 'The filter is type H13.').join('\n') },
  ...Object.fromEntries(
    filler.slice(0, 9).map((_, at) => [`/many/${at}`, { title: 'Many', text: 'many '.repeat(99) }]),
  ),
  '/moved': (_request, response) => response.writeHead(301, { location: '/pumps' }).end(),
  '/loop': (_request, response) => response.writeHead(302, { location: '/loop' }).end(),
  '/gbk': raw(Buffer.concat([Buffer.from('<meta charset="gb2312"><p>'), hex('c8c8b1c3')])),
  '/big5': raw(Buffer.concat([Buffer.from('<p>'), hex('a4a4a4e5')]), 'text/html; charset=Big5'),
  '/mislabelled': raw('<p>Küche</p>', 'text/html; charset=iso-8859-1'),
  '/zipped': raw(gzipSync('Plain words'), 'text/plain', { 'content-encoding': 'gzip' }),
  '/swollen': raw(gzipSync('a'.repeat(4_000_000)), 'text/plain', { 'content-encoding': 'gzip' }),
  '/table': raw('<table><tr><th>Model</th><th>Price</th></tr><tr><td>A7</td><td>900</td></tr></table>'),
  '/dose': raw(
    '<p>1<sup>1</sup>/<sub>2</sub> of 10<sup>2</sup>, <span style="text-decoration:line-through">9</span>8</p>',
  ),
  '/video': raw('', 'video/mp4'),
  '/app': raw('<html><body><script>render()</script></body></html>'),
  '/tangled': raw(`<html><body>${'<div><p>word, word</p>'.repeat(50_000)}</body></html>`),
  '/endless': (_request, response) => response.writeHead(200).write('a'),
});
afterAll(web.close);
afterEach(() => {
  web.state.fault = undefined;
});

async function call(name: string, args: Record<string, unknown>, env: Record<string, string> = web.env) {
  const [near, far] = InMemoryTransport.createLinkedPair();
  const client = new Client({ name: 'test', version: '0' });
  const server = createWebServer(parseConfig(env)) as ToolServer;
  await createMcpServer(server).connect(far);
  await client.connect(near);
  const { content } = await client.callTool({
    name,
    arguments: args,
    _meta: { [META]: { person: operator } },
  });
  return (content as [{ text: string }])[0].text;
}

describe('web_search', () => {
  test.each(['env', 'tavilyEnv'] as const)('finds pages with %s', async (engine) => {
    expect(JSON.parse(await call('web_search', { query: 'pump', recent: 'year' }, web[engine]))).toEqual({
      results: [
        { url: `${web.url}/pumps`, title: 'Heat pumps', snippet: expect.stringContaining('moves heat') },
      ],
    });
  });

  test('results fit what the model may see', async () => {
    const text = await call('web_search', { query: 'many' });
    expect(JSON.parse(text).results).toHaveLength(5);
    expect(text.length).toBeLessThan(MAX_RESULT_CHARS);
  });

  test.each([
    ['json-off', web.env, 'search.formats'],
    ['limiter', web.env, 'server.limiter'],
    ['engines-down', web.env, 'could not reach its search engines'],
    ['plan-limit', web.tavilyEnv, 'plan limit'],
    [undefined, { ...web.tavilyEnv, TAVILY_API_KEY: 'wrong' }, 'TAVILY_API_KEY'],
  ] as const)('the fault %s is named', async (fault, env, cause) => {
    web.state.fault = fault;
    expect(await call('web_search', { query: 'pump' }, env)).toContain(cause);
  });
});

describe('read_page', () => {
  test('gives the article alone, and where it ended up', async () => {
    expect(JSON.parse(await call('read_page', { url: `${web.url}/moved` }))).toEqual({
      url: `${web.url}/pumps`,
      title: 'Heat pumps',
      text: 'A heat pump moves heat & makes none.\nIt saves money.',
    });
  });

  test('picks the passages about a topic', async () => {
    const text = await call('read_page', { url: `${web.url}/long`, about: 'which filters?' });
    expect(text).toContain('type H13');
    expect(text.length).toBeLessThan(MAX_RESULT_CHARS);
  });

  test.each([
    ['/gbk', '"热泵"'],
    ['/big5', '"中文"'],
    ['/mislabelled', '"Küche"'],
    ['/table', 'Model | Price |\\nA7 | 900'],
    ['/dose', '1 1/2 of 10², ~~9~~8'],
    ['/zipped', '"Plain words"'],
    ['/swollen', 'larger than 3000 kB'],
    ['/video', 'video/mp4, not a page'],
    ['/app', 'no readable text'],
    ['/loop', 'redirects too many times'],
    ['/absent', 'HTTP 404'],
  ])('%s gives %s', async (path, expected) => {
    expect(await call('read_page', { url: web.url + path })).toContain(expected);
  });

  test.each(['/endless', '/tangled'])('%s is given up', async (path) => {
    const text = await call('read_page', { url: web.url + path }, { ...web.env, HEARTH_WEB_SECONDS: '1' });
    expect(text).toMatch(/^The site (took over 1 s|failed)/);
    expect(await call('read_page', { url: `${web.url}/pumps` })).toContain('saves money');
  });

  test('a private site is refused unless the operator allows it', async () => {
    const env = { ...web.env, HEARTH_WEB_ALLOWED_HOSTS: '' };
    expect(await call('read_page', { url: `${web.url}/pumps` }, env)).toContain('has a private address');
  });
});
