import { readFileSync } from 'node:fs';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { afterAll, beforeAll, beforeEach, expect, onTestFinished, test } from 'vitest';
import { MINUTE } from '../../core/clock.ts';
import { packageFile } from '../../core/package-file.ts';
import { hearthTables } from '../../db/backup/catalog.ts';
import { type ApiClient, startApi, TOKEN } from '../support/api.ts';
import type { Household, Member } from '../support/household.ts';

const DOOR = 'lock.front_door';
const unlock = { domain: 'lock', service: 'unlock', entity_id: DOOR };

let house: Household;
let api: ApiClient;
beforeAll(async () => {
  ({ house, api } = await startApi({ model: false }));
}, 180_000);
beforeEach(() => house.reset());
afterAll(() => house.close());

async function connect(token: string) {
  const client = new Client({ name: 'test', version: '1' });
  const requestInit = { headers: { authorization: `Bearer ${token}` } };
  await client.connect(new StreamableHTTPClientTransport(new URL('/mcp', api.url), { requestInit }));
  onTestFinished(() => client.close());
  async function call(name: string, args: Record<string, unknown>) {
    const { content, isError } = await client.callTool({ name, arguments: args });
    await house.settled();
    return { isError, text: (content as { text: string }[]).map(({ text }) => text).join('\n') };
  }
  return {
    call,
    tools: async () => (await client.listTools()).tools,
    outcomeOf: ({ text }: { text: string }) =>
      call('wait_for_approval', { approval_id: /approval_id "(.+?)"/.exec(text)?.[1] }),
  };
}

const tokenFor = ({ personId }: Member) => api.call('createToken', { body: { personId, name: 'Laptop' } });
const as = async (member: Member) => connect((await tokenFor(member)).token);

function post(token: string | undefined, body: string, headers = {}) {
  const accepted = { accept: 'application/json, text/event-stream', 'content-type': 'application/json' };
  const bearer = token ? { authorization: `Bearer ${token}` } : undefined;
  return fetch(`${api.url}/mcp`, { method: 'POST', headers: { ...accepted, ...bearer, ...headers }, body });
}
const PING = JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'ping' });

test("a call has its person's sight, a receipt and a trace", async () => {
  const { call } = await as(house.teenager);
  const done = await call('call_service', {
    domain: 'light',
    service: 'turn_on',
    entity_id: 'light.hall_light',
  });
  expect(done).toEqual({ isError: false, text: expect.stringContaining('Hall Light') });
  expect(house.state('light.hall_light')).toBe('on');
  expect((await house.trace()).map(({ type }) => type)).toContain('policy_decided');
  const { turns } = await api.call('listTurns', {});
  expect(turns[0]).toMatchObject({ channel: 'mcp', personId: house.teenager.personId });
  expect((await call('search_entities', { keyword: 'person.mum' })).text).not.toContain('"person.mum"');
  expect((await (await connect(TOKEN)).call('search_entities', { keyword: 'person.mum' })).text).toContain(
    '"person.mum"',
  );
});

test('the tools are those that the model would be offered for that person', async () => {
  const child = await as(house.child);
  const tools = await child.tools();
  expect(tools.find(({ name }) => name === 'search_entities')?.annotations).toEqual({ readOnlyHint: true });
  expect(tools.find(({ name }) => name === 'call_service')?.annotations).toEqual({ readOnlyHint: false });
  expect(tools.map(({ name }) => name)).not.toContain('add_rule');
  expect((await (await connect(TOKEN)).tools()).map(({ name }) => name)).toContain('add_rule');
  expect((await child.call('add_rule', { effect: 'allow', who: 'children', what: 'locks' })).isError).toBe(
    true,
  );
  expect((await (await as(house.guest)).call('call_service', unlock)).isError).toBe(true);
});

test('the manual lists every tool', async () => {
  const page = readFileSync(packageFile('docs/tools.md'), 'utf8');
  const tools = [...(await (await connect(TOKEN)).tools()), ...(await (await as(house.child)).tools())];
  expect(tools.map(({ name }) => name).filter((name) => !new RegExp(`\`${name}\\b`).test(page))).toEqual([]);
});

test.each([
  ['Approve', 'unlocked', false],
  ['Deny', 'locked', true],
])("a child's unlock goes to the admins' phones: %s", async (answer, state, isError) => {
  const { call, outcomeOf } = await as(house.child);
  const asked = await call('call_service', unlock);
  expect(asked).toEqual({ isError: true, text: expect.stringContaining('Nothing has been done yet') });
  expect(house.state(DOOR)).toBe('locked');
  expect(house.dad.last.text).toContain('This comes from Laptop');
  expect((await (await as(house.teenager)).outcomeOf(asked)).text).toBe('There is no such approval.');
  await house.dad.tap(answer);
  expect(await outcomeOf(asked)).toEqual({ isError, text: expect.stringContaining('Dad said') });
  expect(house.state(DOOR)).toBe(state);
});

test.each(['their own token', 'the admin token'])('with %s, an admin confirms in Telegram', async (which) => {
  const { call, outcomeOf } = await (which === 'the admin token' ? connect(TOKEN) : as(house.dad));
  const asked = await call('call_service', unlock);
  expect(house.state(DOOR)).toBe('locked');
  expect(house.dad.last.text).toContain(which === 'the admin token' ? 'HEARTH_ADMIN_TOKEN' : 'Laptop');
  await house.dad.tap('Approve');
  expect((await outcomeOf(asked)).text).toMatch(/unlocked/i);
  expect(house.state(DOOR)).toBe('unlocked');
});

test('a token made in chat goes privately, is stored nowhere, and can be revoked', async () => {
  const { teenager, child, telegram } = house;
  const inGroup = await house.inGroup(teenager).say(`/tokens${telegram.mention} add Desk`);
  const [token = ''] = /hearth_\w+/.exec(teenager.last.text) ?? [];
  expect(inGroup.text).not.toContain('hearth_');
  expect((await post(token, PING)).status).toBe(200);
  for (const { name } of await hearthTables(house.running.runtime.storage.db))
    expect(await house.sql(`select from "${name}" it where strpos(it::text, $1) > 0`, [token]), name).toEqual(
      [],
    );
  expect(
    (await fetch(`${api.url}/api/v1/tokens`, { headers: { authorization: `Bearer ${token}` } })).status,
  ).toBe(401);

  expect((await child.say('/tokens add Mine')).text).toContain('Only admins and members');
  expect((await child.say('/tokens')).text).not.toContain('/tokens add');
  expect((await child.say('/tokens remove Desk')).text).toContain('no such token');
  await teenager.say('/tokens');
  await teenager.tap(/Revoke Desk/);
  expect((await post(token, PING)).status).toBe(401);
});

test("a token ends when it is revoked, and with its owner's access", async () => {
  const [revoked, lapsing] = [await tokenFor(house.teenager), await tokenFor(house.guest)];
  await api.call('revokeToken', { id: revoked.id });
  expect((await api.call('listTokens')).tokens.map(({ id }) => id)).not.toContain(revoked.id);
  await api.call('changePerson', {
    id: house.guest.personId,
    body: { expiresAt: house.clock.now() + MINUTE },
  });
  expect((await post(lapsing.token, PING)).status).toBe(200);
  house.clock.advance(2 * MINUTE);
  expect([(await post(revoked.token, PING)).status, (await post(lapsing.token, PING)).status]).toEqual([
    401, 401,
  ]);
});

test.each<[string, () => Promise<Response>, number]>([
  ['no token', () => post(undefined, PING), 401],
  ['a wrong token', () => post('wrong', PING), 401],
  ['broken JSON', () => post(TOKEN, '{"jsonrpc":'), 400],
  ['an empty body', () => post(TOKEN, ''), 400],
  ['JSON that is no request', () => post(TOKEN, '{"hello":1}'), 400],
  ['an oversize body', () => post(TOKEN, JSON.stringify({ text: 'x'.repeat(200_000) })), 413],
  ["another site's page", () => post(TOKEN, PING, { origin: 'https://example.com' }), 403],
  ['a stream', () => fetch(`${api.url}/mcp`, { headers: { authorization: `Bearer ${TOKEN}` } }), 405],
])('%s is refused', async (_, send, status) => expect((await send()).status).toBe(status));
