import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { SSEServerTransport } from '@modelcontextprotocol/sdk/server/sse.js';
import { afterAll, afterEach, beforeAll, expect, test, vi } from 'vitest';
import { SECOND } from '../../../core/clock.ts';
import { connectThirdParties } from '../../../mcp/gateway/third-party/source.ts';
import type { ToolSource } from '../../../mcp/gateway/tool.ts';
import type { CallMeta } from '../../../mcp/servers/serve.ts';
import { notesServer } from './notes-server.ts';

const sessions = new Map<string, SSEServerTransport>();
let streams = 0;
const received: string[] = [];
/** What goes wrong with the next stream, once. */
let mishap: 'its socket is cut' | 'it ends during the handshake' | 'it stays silent' | undefined;
const http = createServer(async (request, response) => {
  // A socket that is kept may be cut just as the client reconnects over it, which is not what is tested here.
  response.setHeader('connection', 'close');
  if (request.headers.authorization !== 'Bearer sse-token') return void response.writeHead(401).end();
  if (request.method === 'POST') {
    const session = sessions.get(request.url?.split('sessionId=')[1] ?? '');
    return session ? session.handlePostMessage(request, response) : void response.writeHead(404).end();
  }
  const fault = mishap;
  mishap = undefined;
  if (fault === 'its socket is cut') return void response.destroy();
  if (fault === 'it stays silent')
    return response.writeHead(200, { 'content-type': 'text/event-stream' }).flushHeaders();
  const transport = new SSEServerTransport('/messages', response);
  // Some random ids hold what looks like a huge number. Here all do.
  Reflect.set(transport, '_sessionId', `4e905b-12345678901234567890a-${++streams}`);
  sessions.set(transport.sessionId, transport);
  if (fault) {
    // The request to initialise is accepted, and never answered.
    transport.handlePostMessage = async (_request, accepted) => {
      accepted.writeHead(202).end();
      response.end();
    };
    return transport.start();
  }
  const onCall = (name: string) => {
    received.push(name);
    if (name === 'die') response.destroy();
  };
  await notesServer(onCall).connect(transport);
});
let sources: ToolSource[] = [];

beforeAll(() => once(http.listen(0, '127.0.0.1'), 'listening'));
afterEach(async () => {
  await Promise.all(sources.map((source) => source.close()));
  received.length = 0;
});
afterAll(() => {
  http.closeAllConnections();
  return once(http.close(), 'close');
});

async function attach(path: string, { type, token = 'sse-token' }: { type?: string; token?: string } = {}) {
  const url = `http://127.0.0.1:${(http.address() as AddressInfo).port}${path}`;
  const headers = { Authorization: `Bearer ${token}` };
  const entry = {
    name: 'old',
    url,
    type,
    headers,
    args: [],
    env: {},
    openTo: [],
    readOnly: ['list'],
    filter: { only: [], never: [] },
  };
  const onHealth = vi.fn();
  sources = await connectThirdParties([entry], onHealth);
  await vi.waitUntil(() => onHealth.mock.lastCall, 60 * SECOND);
  const tools = () => sources.flatMap((source) => source.tools());
  return {
    health: () => onHealth.mock.lastCall?.[1],
    names: () => tools().map(({ name }) => name),
    call(name: string, args = {}) {
      const tool = tools().find((one) => one.name === `old__${name}`) ?? expect.unreachable();
      return tool.call(args, { language: 'en' } as CallMeta, { timeout: 60 * SECOND });
    },
  };
}

test.each([
  ['/sse', undefined],
  ['/events', 'sse'],
])('a server at %s with the type %s is listed and called, with its headers', async (path, type) => {
  const { health, call } = await attach(path, { type });
  expect(health()).toEqual({ state: 'up', detail: '6 tools' });
  expect(await call('list')).toEqual({ data: [{ n: 1 }, { n: 2 }] });
});

test('a refused token is reported', async () => {
  const { health, names } = await attach('/sse', { token: 'wrong' });
  expect(health()).toEqual({ state: 'down', detail: expect.stringContaining('401') });
  expect(names()).toEqual([]);
});

test('a changed list of tools arrives over the stream', async () => {
  const { call, names } = await attach('/sse');
  await call('rename');
  await expect.poll(names).toContain('old__append');
});

test('a read survives a forgotten session', async () => {
  const { call } = await attach('/sse');
  sessions.clear();
  expect((await call('list')).failure).toBeUndefined();
  expect(received).toEqual(['list']);
});

test.each(['its socket is cut', 'it ends during the handshake', 'it stays silent'] as const)(
  'a read survives a first new stream that fails because %s',
  async (fault) => {
    const { call } = await attach('/sse');
    sessions.clear();
    mishap = fault;
    expect((await call('list')).failure).toBeUndefined();
    expect([mishap, received]).toEqual([undefined, ['list']]);
  },
);

test('a write to a forgotten session is known not to have been sent', async () => {
  const { call } = await attach('/sse');
  sessions.clear();
  expect((await call('add', { text: 'a' })).failure?.kind).toBe('retryable');
  expect(received).toEqual([]);
});

test('a broken stream ends the call that waits on it, and the next one gets a new session', async () => {
  const { call } = await attach('/sse');
  await expect(call('die')).rejects.toThrow(/closed/i);
  expect((await call('list')).failure).toBeUndefined();
  expect(received).toEqual(['die', 'list']);
});
