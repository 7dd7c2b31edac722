import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { packageFile } from '../../../core/package-file.ts';
import type { Storage } from '../../../db/storage.ts';
import { type TestHome, testHome } from '../../support/demo-home.ts';
import { tsxArgs } from '../../support/hearth.ts';
import { testStorage } from '../../support/storage.ts';
import { answerTo, ID } from './orders-server.ts';
import { openRig, type Rig } from './rig.ts';

const SERVERS = ['stdio', 'json', 'events'];
const folder = mkdtempSync(join(tmpdir(), 'hearth-mcp-'));
const http = createServer(async (request, response) => {
  if (request.method !== 'POST') return void response.writeHead(405).end();
  const answer = answerTo(await text(request));
  if (!answer) return void response.writeHead(202).end();
  if (request.url === '/json') return void response.setHeader('content-type', 'application/json').end(answer);
  const event = `id: ${ID}\r\ndata: ${answer}\r\n\r\n`;
  const cut = event.indexOf(ID, 30) + 9;
  response.setHeader('content-type', 'text/event-stream');
  response.write(event.slice(0, cut), () => response.end(event.slice(cut)));
});
let storage: Storage;
let place: TestHome;
let rig: Rig;

beforeAll(async () => {
  [storage, place] = await Promise.all([
    testStorage(),
    testHome(),
    once(http.listen(0, '127.0.0.1'), 'listening'),
  ]);
  const base = `http://127.0.0.1:${(http.address() as AddressInfo).port}`;
  const args = [...tsxArgs, packageFile('test/mcp/gateway/orders-server.ts'), '--stdio'];
  const shared = { readOnly: ['text', 'structured', 'many'], disabledTools: ['wipe'] };
  const mcpServers = {
    stdio: { command: process.execPath, args, ...shared },
    json: { url: `${base}/json`, ...shared },
    events: { url: `${base}/events`, ...shared },
  };
  const HEARTH_MCP_CONFIG = join(folder, 'mcp.json');
  writeFileSync(HEARTH_MCP_CONFIG, JSON.stringify({ mcpServers }));
  rig = await openRig(storage, place.home, [], { HEARTH_MCP_CONFIG, HEARTH_TOOL_SECONDS: '60' });
  await vi.waitUntil(() => SERVERS.every((name) => rig.health.get(`mcp:${name}`)?.state === 'up'), 60_000);
});
afterAll(async () => {
  await rig.close();
  http.closeAllConnections();
  await Promise.all([storage.close(), place.close(), once(http.close(), 'close')]);
  rmSync(folder, { recursive: true });
});

describe.each(SERVERS)('over %s', (server) => {
  test.each(['text', 'structured'])('long numbers in %s content are unchanged', async (tool) => {
    expect((await rig.call(`${server}__${tool}`)).text).toBe(
      `{"id":${ID},"total":0.12345678901234567891,"note":"no. ${ID}"}`,
    );
  });

  test.each([`{"id":${ID},"ref":"${ID}","any":${ID}}`, `{"id":"${ID}","ref":${ID},"any":${ID}}`])(
    '%s goes back in the types of the schema',
    async (args) => {
      const { text } = await rig.call(`${server}__cancel`, args);
      expect(text).toContain(`{"id":${ID},"ref":"${ID}","any":${ID}}`);
    },
  );
});

test('a long number is unchanged in a summary, a page and Python', async () => {
  const { text, handle } = await rig.call('json__many');
  expect(text).toContain('{"id":12345678901234567001}');
  const page = await rig.call('read_result', { handle, offset: 199 });
  expect(page.text).toContain('[{"id":12345678901234567199}]');
  const sum = await rig.call('python_sandbox', { handle, code: 'data["rows"][1]["id"] + 1' });
  expect(sum.text).toBe('{"value":12345678901234567002}');
});

test('a malformed tool and a disabled one are left out, and the rest stay', async () => {
  const names = rig.gateway.tools((await rig.caller()).turn).map(({ name }) => name);
  expect(names.filter((name) => name.startsWith('json__'))).toEqual(
    ['text', 'structured', 'many', 'cancel'].map((name) => `json__${name}`),
  );
  expect(rig.health.get('mcp:json')?.detail).toContain(
    '4 tools; left out as malformed: "broken" (inputSchema)',
  );
  expect((await rig.call('json__wipe')).failure?.message).toContain('There is no tool');
});

test('an enum of numbers still holds', async () => {
  expect((await rig.call('json__cancel', { speed: '2' })).text).toContain('{"speed":2}');
  expect((await rig.call('json__cancel', { speed: 3 })).failure?.kind).toBe('bad_input');
});

test('a write with an unknown argument is not sent, and a read says what it ignored', async () => {
  const write = await rig.call('json__cancel', { id: 1, options: { refund: true, partly: 0.5 } });
  expect(write.failure?.message).toContain('There is no argument "options.partly". Accepted there: refund.');
  expect(JSON.parse((await rig.call('json__text', { since: 'May' })).text)).toMatchObject({
    ignored: expect.stringContaining('"since"'),
    result: { note: `no. ${ID}` },
  });
  expect(JSON.parse((await rig.call('json__many', { since: 'May' })).text).ignored).toContain('"since"');
});
