import { expect, onTestFinished, test } from 'vitest';
import { download } from '../../../mcp/servers/web/download.ts';
import { checkedAddresses, isPublic } from '../../../mcp/servers/web/guard.ts';
import { listen } from '../../support/web.ts';

const answers = (...addresses: string[]) =>
  addresses.map((address) => ({ address, family: address.includes(':') ? 6 : 4 }));
const signal = new AbortController().signal;

// These only classify text. Every download below is aimed at a server that the test itself started.
test.each(
  `0.0.0.0 10.1.2.3 100.64.0.1 127.0.0.1 169.254.1.1 172.16.0.1 192.168.1.1 198.18.0.1 224.0.0.1 255.255.255.255
  :: ::1 ::7f00:1 ::ffff:10.0.0.1 fe80::1 fd00::1 fec0::1 ff02::1 64:ff9b::a00:1 2002:a00:1::`.split(/\s+/),
)('%s is not public', (address) => {
  expect(isPublic(address)).toBe(false);
});

test.each(['11.0.0.1', '172.32.0.1', '::ffff:11.0.0.1', '2a00::1'])('%s is public', (address) => {
  expect(isPublic(address)).toBe(true);
});

test('one private address in a DNS answer refuses the host', async () => {
  const guard = { allowedHosts: [], resolve: async () => answers('11.0.0.1', '192.168.1.1') };
  await expect(checkedAddresses(new URL('http://mixed.test'), guard)).rejects.toMatchObject({
    kind: 'denied',
  });
});

test.each(['ftp://site.test/', 'http://user:secret@site.test/'])('%s is refused', async (url) => {
  const guard = { allowedHosts: ['site.test'], resolve: async () => answers('127.0.0.1') };
  await expect(checkedAddresses(new URL(url), guard)).rejects.toThrow('Only http and https');
});

test.each([
  'inside.test',
  '127.0.0.1',
  '127.1',
  '2130706433',
  '0x7f.0.0.1',
  '[::ffff:127.0.0.1]',
  'site.test',
])('no connection is opened to %s, directly or after a redirect', async (host) => {
  const inside = await listen((_request, response) => response.end('secret'));
  const target = `http://${host}:${inside.port}/`;
  const site = await listen((_request, response) => response.writeHead(302, { location: target }).end());
  onTestFinished(async () => void (await Promise.all([inside.close(), site.close()])));
  const guard = { allowedHosts: [`site.test:${site.port}`], resolve: async () => answers('127.0.0.1') };
  for (const url of [target, `http://site.test:${site.port}/`]) {
    await expect(download(new URL(url), guard, 1000, signal)).rejects.toMatchObject({ kind: 'denied' });
  }
  expect([site.connections, inside.connections]).toEqual([1, 0]);
});

test('the connection goes to the address that was checked, without a second look-up', async () => {
  const site = await listen((request, response) => response.end(request.headers.host));
  onTestFinished(site.close);
  const asked: string[] = [];
  const resolve = async (host: string) => {
    asked.push(host);
    return answers('127.0.0.1');
  };
  const { bytes } = await download(
    new URL(`http://site.test:${site.port}`),
    { allowedHosts: ['Site.test'], resolve },
    1000,
    signal,
  );
  expect([String(bytes), asked]).toEqual([`site.test:${site.port}`, ['site.test']]);
});
