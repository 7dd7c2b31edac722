import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { packageFile } from '../../../core/package-file.ts';
import type { Role } from '../../../core/person.ts';
import type { Storage } from '../../../db/storage.ts';
import { readServerFile, secretsIn } from '../../../mcp/gateway/third-party/config.ts';
import { toolName } from '../../../mcp/gateway/third-party/names.ts';
import { letsThrough } from '../../../mcp/gateway/third-party/restrictions.ts';
import { type TestHome, testHome } from '../../support/demo-home.ts';
import { tsxArgs } from '../../support/hearth.ts';
import { testStorage } from '../../support/storage.ts';
import { LONG_NAME, notesServer } from './notes-server.ts';
import { openRig, personOf, type Rig } from './rig.ts';

const folder = mkdtempSync(join(tmpdir(), 'hearth-mcp-'));
afterAll(() => rmSync(folder, { recursive: true }));

function fileOf(content: string | Buffer): string {
  const path = join(folder, `${randomUUID()}.json`);
  writeFileSync(path, content);
  return path;
}

describe('the mcpServers file', () => {
  const clean = '{"mcpServers": {"笔记": {"command": "node", "args": ["a.js", "80"]}}}';
  const read = (content: string | Buffer) => readServerFile(fileOf(content), { PORT: '80' });

  test.each([
    ['a BOM', `\ufeff${clean}\r\n`],
    ['a code fence', `\`\`\`json\n${clean}\n\`\`\`\n`],
    ['UTF-16', Buffer.from(`\ufeff${clean}`, 'utf16le')],
    ['comments and trailing commas', `// mine\n${clean.replace(']', ',], /* x */')}`],
    ["VS Code's section", clean.replace('mcpServers', 'servers')],
    ['a number and keys of other clients', clean.replace('"80"]', '80], "env": null, "autoApprove": []')],
    ['a variable', clean.replace('80', '$'.concat('{env:PORT}'))],
    ['no outer braces', clean.slice(1, -1)],
    ['the arguments in the command', clean.replace('", "args": ["a.js", "80"]', ' a.js 80"')],
    ['pasted spaces', `\u3000${clean.replaceAll(' ', '\u00a0')}\u200b`],
    ['"true" for true', clean.replace('}}}', '}, "off": {"command": "x", "disabled": "true"}}}')],
    ['a disabled entry', clean.replace('}}}', '}, "off": {"disabled": true}}}')],
  ])('reads the same with %s', (_name, content) => expect(read(content)).toEqual(read(clean)));

  test.each([
    ['{"mcpServers": {\n"a": {"command": "C:\\Users\\x"}}}', /line 2: write each backslash twice/],
    ['{"mcpServers": {\n"a": {}}}', /line 2: a: give either "command" or "url"/],
    ['{"mcpServers": {"a": {"command": "x",\n"openTo": ["kids"]}}}', /line 2: a.openTo.0/],
    ['{"mcpServers": {"a": {"url": "$'.concat('{NOPE}"}}}'), /NOPE is not set/],
    ['{"mcpServers": {"a": {"command": "x"},\n"a": {"command": "y"}}}', /line 2: .*twice/],
    ['{"a": {"command": "x"}}', /under "mcpServers"/],
    ['{"mcpServers": {},\n"mcpServers": {}}', /line 2: .*twice/],
    ['{"mcpServers"：{}}', /English keyboard/],
    ['{"servers": {"a": {"command": "$'.concat('{input:api-key}"}}}'), /input:api-key is not set/],
    [
      '{"servers": {"a": {"url": "http://a.test", "headers": {"Key": "…"}}}}',
      /a.headers.Key: a header cannot/,
    ],
    ['{“mcpServers”: {}}', /straight double quotes/],
    ['{"servers": {"a": {"command": "x"}},\n"mcpServers": {"a": {"command": "y"}}}', /"a" is used twice/],
    [
      '{"mcpServers": {"a": {"command": "x",\n"sandboxEnabled": true}}}',
      /line 2: a.sandboxEnabled: Hearth cannot/,
    ],
    ['{"mcpServers": {"a": {"command": "x", "tools": {"add": false}}}}', /a.tools: use a list/],
    ['{"mcpServers": {"a": {"command": "x", "disabled": "yes"}}}', /a.disabled: use true or false/],
    ['{"mcpServers": {},\n"disabledMcpServers": ["a"]}', /line 2: disabledMcpServers: Hearth cannot/],
    ['{"mcpServers": {},\n"mcp": {"excluded": ["a"]}}', /line 2: mcp: Hearth cannot/],
  ])('%j names its fault', (content, cause) => expect(() => read(content)).toThrow(cause));

  test('both sections are read', () => {
    const file = {
      servers: { a: { command: 'x' } },
      mcpServers: { b: { command: 'x' }, c: { isActive: false } },
    };
    expect(read(JSON.stringify(file)).map(({ name }) => name)).toEqual(['b', 'a']);
  });

  test.each([
    [{ disabledTools: ['add'] }, ['list', 'list.all']],
    [{ exclude_tools: 'list*' }, ['add']],
    [{ includeTools: ['list', 'add'], excludeTools: ['add'] }, ['list']],
    [{ tools: ['*'], alwaysAllow: ['add'] }, ['list', 'list.all', 'add']],
    [{ enabledTools: [] }, []],
  ])('%j leaves %j', (keys, left) => {
    const [entry] = read(JSON.stringify({ mcpServers: { a: { command: 'x', ...keys } } }));
    expect(['list', 'list.all', 'add'].filter((name) => entry && letsThrough(entry.filter, name))).toEqual(
      left,
    );
  });

  test('values are secret unless they are plainly ordinary', () => {
    const env = {
      NODE_ENV: 'production',
      TZ: 'Europe/London',
      DB_PASSWORD: 'sunshine',
      ACCOUNT: 'x81-77ab-q',
    };
    const [entry] = read(JSON.stringify({ mcpServers: { a: { command: 'x', env } } }));
    expect(new Set(entry && secretsIn(entry))).toEqual(new Set(['sunshine', 'x81-77ab-q']));
  });
});

test('names are portable and never collide', () => {
  const pairs = [
    ['a', 'b__c'],
    ['a__b', 'c'],
    ['a', 'b.c'],
    ['a', 'b_c'],
    ['笔记', '查'],
    ['日历', '查'],
    ['a', LONG_NAME],
    ['a', `${LONG_NAME}2`],
  ];
  const names = pairs.map(([server = '', tool = '']) => toolName(server, tool));
  expect(new Set(names).size).toBe(pairs.length);
  for (const name of names) expect(name).toMatch(/^[a-zA-Z0-9_-]{1,64}$/);
});

describe('attached servers', () => {
  const sessions = new Map<string, StreamableHTTPServerTransport>();
  const received: string[] = [];
  let hangUpOn: string | undefined;
  const http = createServer(async (request, response) => {
    const id = request.headers['mcp-session-id'] as string | undefined;
    if (request.headers.authorization !== 'Bearer remote-token') return void response.writeHead(401).end();
    if (id) return sessions.get(id)?.handleRequest(request, response) ?? void response.writeHead(404).end();
    const transport: StreamableHTTPServerTransport = new StreamableHTTPServerTransport({
      sessionIdGenerator: randomUUID,
      enableJsonResponse: true,
      onsessioninitialized: (fresh) => void sessions.set(fresh, transport),
    });
    const onCall = (name: string) => {
      received.push(name);
      if (name !== hangUpOn) return;
      hangUpOn = undefined;
      http.closeAllConnections();
    };
    await notesServer(onCall).connect(transport);
    await transport.handleRequest(request, response);
  });
  let storage: Storage;
  let place: TestHome;
  let rig: Rig;
  const offered = async (role: Role) =>
    rig.gateway.tools((await rig.caller(personOf(role))).turn).map(({ name }) => name);

  beforeAll(async () => {
    process.env.HEARTH_TEST_PARENT_KEY = 'inherited-secret';
    [storage, place] = await Promise.all([
      testStorage(),
      testHome(),
      once(http.listen(0, '127.0.0.1'), 'listening'),
    ]);
    const url = `http://127.0.0.1:${(http.address() as AddressInfo).port}/mcp`;
    const args = [...tsxArgs, packageFile('test/mcp/gateway/notes-server.ts'), '--stdio'];
    const mcpServers = {
      local: { command: process.execPath, args, env: { NOTES_KEY: 'notes-secret' }, readOnly: ['env'] },
      remote: {
        url,
        headers: { Authorization: 'Bearer remote-token' },
        readOnly: ['list'],
        openTo: 'member',
      },
      dead: { command: join(folder, 'missing') },
    };
    const HEARTH_MCP_CONFIG = fileOf(JSON.stringify({ mcpServers }));
    rig = await openRig(storage, place.home, [], { HEARTH_MCP_CONFIG, HEARTH_TOOL_SECONDS: '60' });
    await vi.waitUntil(
      () => ['local', 'remote'].every((name) => rig.health.get(`mcp:${name}`)?.state === 'up'),
      60_000,
    );
  });
  afterAll(async () => {
    await rig.close();
    http.closeAllConnections();
    await Promise.all([storage.close(), place.close(), once(http.close(), 'close')]);
  });

  test('a dead one is reported, and the others work', async () => {
    expect(rig.health.get('mcp:dead')).toMatchObject({
      state: 'down',
      detail: expect.stringContaining('ENOENT'),
    });
    expect(await rig.call('remote__list')).toMatchObject({
      data: [{ n: 1 }, { n: 2 }],
      untrusted: true,
      effect: 'read',
    });
    expect((await rig.call(toolName('local', LONG_NAME))).data).toMatchObject({ name: LONG_NAME });
  });

  test('they are for admins until the entry opens them', async () => {
    expect(await offered('member')).toContain('remote__list');
    expect(await offered('member')).not.toContain('local__list');
    expect((await rig.call('remote__list', {}, await rig.caller(personOf('child')))).failure?.kind).toBe(
      'denied',
    );
  });

  test('a tool that only claims to read is a write, with its arguments repaired and checked', async () => {
    expect(await rig.call('local__add', { text: 'a', copies: '2', x: null })).toMatchObject({
      effect: 'write',
      text: '{"name":"add","args":{"text":"a","copies":2}}',
      notice: { text: 'Used add on local.' },
    });
    expect((await rig.call('local__add', { text: 'a', copies: 0 })).failure?.message).toMatch(
      /copies must be >= 1/,
    );
  });

  test("a child process has its own secrets and none of Hearth's, and they are hidden", async () => {
    const { data } = await rig.call('local__env');
    expect(data).toMatchObject({ NOTES_KEY: '[redacted]' });
    expect(data).not.toHaveProperty('HEARTH_TEST_PARENT_KEY');
  });

  test('a call approved before its tool was renamed is refused', async () => {
    const caller = await rig.caller();
    const prepared = await rig.gateway.prepare({ id: 'c1', name: 'local__add', args: { text: 'a' } }, caller);
    await rig.call('local__rename');
    await expect.poll(() => offered('admin')).toContain('local__append');
    expect((await rig.gateway.recheck(prepared, caller)).verdict).toBe('refuse');
  });

  test('a process that dies in a write leaves it unknown, and is started again', async () => {
    expect((await rig.call('local__die')).failure?.kind).toBe('outcome_unknown');
    expect((await rig.call('local__env')).failure).toBeUndefined();
  });

  test('a forgotten session is opened again', async () => {
    sessions.clear();
    expect((await rig.call('remote__list')).failure).toBeUndefined();
  });

  test('after a broken connection only a read is sent again', async () => {
    received.length = 0;
    hangUpOn = 'list';
    expect((await rig.call('remote__list')).failure).toBeUndefined();
    hangUpOn = 'add';
    expect((await rig.call('remote__add', { text: 'a' })).failure?.kind).toBe('outcome_unknown');
    expect(received).toEqual(['list', 'list', 'add']);
  });
});
