import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { createLifetime } from '../../../cli/lifetime.ts';
import { parseConfig } from '../../../core/config/schema.ts';
import { packageFile } from '../../../core/package-file.ts';
import { TokenCheck } from '../../../dashboard/access/token.ts';
import { type Route, routes } from '../../../dashboard/contract/index.ts';
import { createDashboard, type Dashboard } from '../../../dashboard/server.ts';
import { FileStore } from '../../../db/files.ts';
import type { Storage } from '../../../db/storage.ts';
import { TOKEN } from '../../support/api.ts';
import { testStorage } from '../../support/storage.ts';

const folder = mkdtempSync(join(tmpdir(), 'hearth-ui-'));
const bearer = { authorization: `Bearer ${TOKEN}` };
const dashboards: Dashboard[] = [];
let storage: Storage;
let url: string;

async function serve(token: string) {
  const lifetime = createLifetime(parseConfig({ HEARTH_ALLOWED_HOSTS: 'Hearth.test' }));
  const workspace = () => Promise.reject(new Error('These tests have no home'));
  const context = { ...lifetime, storage, workspace, uiFolder: join(folder, 'ui'), isDraining: () => false };
  const dashboard = createDashboard(context, token);
  dashboards.push(dashboard);
  await new Promise<void>((resolve) => dashboard.server.listen(0, '127.0.0.1', resolve));
  return `http://127.0.0.1:${(dashboard.server.address() as AddressInfo).port}`;
}

beforeAll(async () => {
  mkdirSync(join(folder, 'ui/assets'), { recursive: true });
  writeFileSync(join(folder, 'ui/index.html'), '<head>the page');
  writeFileSync(join(folder, 'ui/assets/app.js'), 'the script');
  writeFileSync(join(folder, 'beside.txt'), 'not for the web');
  storage = await testStorage();
  url = await serve(TOKEN);
});
afterAll(async () => {
  for (const { close, server } of dashboards) {
    close();
    server.close().closeAllConnections();
  }
  await storage.close();
  rmSync(folder, { recursive: true });
});

const statusOf = async (path: string, init?: RequestInit) => (await fetch(url + path, init)).status;

async function signIn() {
  const response = await fetch(`${url}/api/v1/auth/session`, {
    method: 'POST',
    body: JSON.stringify({ token: TOKEN }),
  });
  const [cookie = '', ...flags] = response.headers.get('set-cookie')?.split('; ') ?? [];
  return { cookie, flags, ...((await response.json()) as { csrfToken: string }) };
}

test('every route but signing in needs the token', async () => {
  const guarded = [
    ...Object.values<Route>(routes)
      .filter(({ isPublic }) => !isPublic)
      .map(({ method, path }) => [method, `/api/v1${path}`]),
    ...['/api/v1/openapi.json', '/metrics', '/queues/', '/queues/api/queues'].map((path) => ['GET', path]),
  ];
  for (const [method, path = ''] of guarded)
    expect([path, await statusOf(path, { method })]).toEqual([path, 401]);
  expect([await statusOf('/healthz'), await statusOf('/readyz')]).toEqual([200, 200]);
});

test('the page and its assets need none, and any other address is the page', async () => {
  for (const path of ['/', '/turns/abc?x=1', '/..%2fbeside.txt']) {
    const response = await fetch(url + path);
    expect(await response.text()).toMatch(path.includes('..') ? /the page|error/ : 'the page');
    expect(response.headers.get('content-security-policy')).toContain("script-src 'self';");
  }
  const asset = await fetch(`${url}/assets/app.js`);
  expect([await asset.text(), asset.headers.get('cache-control')]).toEqual([
    'the script',
    expect.stringContaining('immutable'),
  ]);
  expect([await statusOf('/assets/gone.js'), await statusOf('/api/v1/gone')]).toEqual([404, 404]);
});

test('under a path prefix the page, the cookie and the queues keep to it', async () => {
  const baseOf = async (path: string, prefix = '') => {
    const response = await fetch(url + path, { headers: { ...bearer, 'x-ingress-path': prefix } });
    return /<base href="(.*?)"/.exec(await response.text())?.[1];
  };
  expect(await baseOf('/turns/abc?q=a/b')).toBe('./../');
  expect(await baseOf('/turns/abc', '/api/hassio_ingress/a-B_1')).toBe('/api/hassio_ingress/a-B_1/');
  expect(await baseOf('/queues/', '/hearth')).toBe('/hearth/queues/');
  for (const bad of ['//other.test', '/a"><b>', '/..']) expect(await baseOf('/', bad)).toBe('./');
  const { headers } = await fetch(`${url}/api/v1/auth/session`, {
    method: 'POST',
    headers: { 'x-forwarded-prefix': '/hearth' },
    body: JSON.stringify({ token: TOKEN }),
  });
  expect(headers.get('set-cookie')).toContain('Path=/hearth;');
});

test('a refusal names its field in plain words, in the language asked for', async () => {
  const refusal = async (language: string) => {
    const headers = { ...bearer, 'accept-language': language };
    const body = JSON.stringify({ name: 'x'.repeat(300), kind: 'entity', target: 'light.a' });
    return (await fetch(`${url}/api/v1/ontology/names`, { method: 'POST', headers, body })).json();
  };
  expect(await refusal('en')).toMatchObject({
    message: expect.stringMatching(/^name: Use at most \d+ characters/),
  });
  expect(await refusal('zh-CN')).toMatchObject({
    fields: [{ field: 'name', message: expect.stringMatching(/^最多/) }],
  });
});

test('a cookie reads, writes only with its own CSRF token, and ends at sign-out', async () => {
  const [{ cookie, flags, csrfToken }, other] = [await signIn(), await signIn()];
  expect(flags).toEqual(expect.arrayContaining(['HttpOnly', 'SameSite=Strict']));
  const start = (csrf: string) =>
    statusOf('/api/v1/reasoning/sessions', { method: 'POST', headers: { cookie, 'x-csrf-token': csrf } });
  expect(await (await fetch(`${url}/api/v1/auth/session`, { headers: { cookie } })).json()).toEqual({
    csrfToken,
    byHomeAssistant: false,
  });
  expect([await start(''), await start(other.csrfToken), await start(csrfToken)]).toEqual([403, 403, 200]);
  await fetch(`${url}/api/v1/auth/session`, {
    method: 'DELETE',
    headers: { cookie, 'x-csrf-token': csrfToken },
  });
  expect(await start(csrfToken)).toBe(401);
});

test('a new token signs every browser out', async () => {
  const { cookie } = await signIn();
  expect((await fetch(`${await serve('another-token')}/api/v1/turns`, { headers: { cookie } })).status).toBe(
    401,
  );
});

test.each([
  ['localhost:8480', 200],
  ['[::1]:8480', 200],
  ['hearth.test', 200],
  ['other.test', 403],
  ['localhost.other.test', 403],
  ['127.0.0.1.other.test:8480', 403],
])('a request for the host %s gets %i', async (host, status) => {
  const got = await new Promise((resolve) =>
    get(`${url}/api/v1/turns`, { headers: { ...bearer, host } }, (response) =>
      resolve(response.resume().statusCode),
    ),
  );
  expect(got).toBe(status);
});

test('wrong tokens are limited, and on loopback the right one still gets in', async () => {
  const own = await serve(TOKEN);
  const attempt = async (token: string) =>
    (await fetch(`${own}/api/v1/auth/session`, { method: 'POST', body: JSON.stringify({ token }) })).status;
  const statuses = await Promise.all(Array.from({ length: 40 }, () => attempt('wrong')));
  expect(new Set(statuses)).toEqual(new Set([401, 429]));
  expect(await attempt(TOKEN)).toBe(200);
});

test('another machine that keeps guessing must wait, whatever it sends, and holds up nobody else', async () => {
  const check = new TokenCheck(TOKEN);
  for (let guess = 0; guess < 10; guess++)
    await expect(check.verify('wrong', 'first')).rejects.toMatchObject({ status: 401 });
  await expect(check.verify(TOKEN, 'first')).rejects.toMatchObject({ status: 429 });
  await check.verify(TOKEN, 'second');
});

test('a body over the limit is refused', async () => {
  const response = await fetch(`${url}/api/v1/auth/session`, {
    method: 'POST',
    body: 'x'.repeat(130 * 1024),
  });
  expect(await response.json()).toEqual({ error: 'too_large', message: 'The body is over 128 kB.' });
});

test('a page that someone sent as a file is saved, never shown', async () => {
  const file = { kind: 'document' as const, name: '菜单"\r\n.html', mimeType: 'text/html' };
  const { id } = await new FileStore(storage.db).save('operator', file, Buffer.from('<b>hi</b>'));
  const { headers } = await fetch(`${url}/api/v1/files/${id}`, { headers: bearer });
  expect([headers.get('content-type'), headers.get('content-disposition')]).toEqual([
    'application/octet-stream',
    expect.stringMatching(/^attachment; filename="_____.html"/),
  ]);
});

test('the OpenAPI document has every route, with its schemas', async () => {
  const document = JSON.parse(await (await fetch(`${url}/api/v1/openapi.json`, { headers: bearer })).text());
  const operations = Object.values<object>(document.paths).flatMap(Object.values);
  expect(operations.map(({ operationId }) => operationId).sort()).toEqual(Object.keys(routes).sort());
  const { schema } =
    document.paths['/api/v1/reasoning/sessions/{id}/run'].post.requestBody.content['application/json'];
  expect(Object.keys(schema.properties)).toContain('user_input');
});

test('the manual lists every route with its method', () => {
  const page = readFileSync(packageFile('docs/api.md'), 'utf8');
  const listed = [...page.matchAll(/`((?:(?:GET|POST|PUT|PATCH|DELETE) ?)+)(\/[^` ]*)?/g)].flatMap(
    ([, methods = '', path = '']) =>
      methods
        .trim()
        .split(' ')
        .map((method) => `${method} ${path}`),
  );
  const all = Object.values<Route>(routes).map(
    ({ method, path }) => `${method} ${path.replace('/reasoning/sessions', '').replace(':id', '{id}')}`,
  );
  expect(all.filter((route) => !listed.includes(route))).toEqual([]);
});

test('bull-board lists the queues and their jobs, and changes nothing', async () => {
  await storage.queue.wake('a-chat', 'chat');
  expect(await (await fetch(`${url}/queues/`, { headers: bearer })).text()).toContain('Hearth queues');
  const response = await fetch(`${url}/queues/api/queues?activeQueue=chat&status=waiting`, {
    headers: bearer,
  });
  const { queues } = JSON.parse(await response.text());
  expect(queues[0]).toMatchObject({
    name: 'chat',
    counts: { waiting: 1 },
    jobs: [{ data: { conversationId: 'a-chat' } }],
  });
  expect(await statusOf('/queues/api/queues/chat/pause', { method: 'PUT', headers: bearer })).toBe(405);
});
