import { once } from 'node:events';
import { createServer, request } from 'node:http';
import {
  type AddressInfo,
  connect,
  createServer as createTcpServer,
  type Server,
  type Socket,
} from 'node:net';
import { describe, expect, it, onTestFinished } from 'vitest';
import { BotApi } from '../../dispatcher/api.ts';
import { agentFor } from '../../dispatcher/proxy.ts';
import { freePort } from '../support/server-process.ts';
import { PNG, scenes } from './harness.ts';

const { quiet, running } = scenes();

async function listening(server: Server): Promise<number> {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return (server.address() as AddressInfo).port;
}

describe('polling', () => {
  it('is off without a token', async () => {
    const { telegram, dispatcher } = await running({ TELEGRAM_BOT_TOKEN: '' });
    expect([dispatcher.health[0]?.state, telegram.calls]).toEqual(['off', []]);
  });

  it('starts while Telegram is unreachable, and catches up', async () => {
    const { ann, telegram, start, turnOf } = await quiet({ port: await freePort() });
    await telegram.close();
    const { health, logs } = await start();
    await expect
      .poll(() => health[0])
      .toEqual({ state: 'down', detail: expect.stringContaining('TELEGRAM_PROXY') });
    await telegram.listen();
    await turnOf(ann);
    expect(health.at(-1)?.state).toBe('up');
    expect(JSON.stringify([logs, health])).not.toContain(telegram.token.split(':')[1]);
  });

  it('tells the operator of a token that is wrong, or revoked later', async () => {
    const { ann, telegram, start, turnOf } = await quiet();
    const refused = { state: 'down', detail: expect.stringContaining('TELEGRAM_BOT_TOKEN') };
    const wrong = await start({ TELEGRAM_BOT_TOKEN: '1:wrong' });
    await expect.poll(() => wrong.health).toEqual([refused]);
    expect(wrong.logs.join()).toContain('BotFather');
    await wrong.stop();
    const { health } = await start();
    await turnOf(ann);
    telegram.fail('getUpdates', { code: 401 }, { times: 100 });
    ann.send('ends the open poll');
    await expect.poll(() => health.at(-1)).toEqual(refused);
  });

  it('rides out one conflict and a forgotten webhook, and reports a lasting conflict', async () => {
    const { ann, telegram, start, turnOf } = await quiet();
    const conflict = { code: 409, description: 'Conflict: terminated by other getUpdates request' };
    telegram.updates.setWebhook({ url: `${telegram.url}/nowhere` });
    telegram.fail('getUpdates', conflict);
    const { health } = await start();
    await turnOf(ann);
    expect(health.map(({ state }) => state)).toEqual(['up']);
    telegram.fail('getUpdates', conflict, { times: 100 });
    ann.send('ends the open poll');
    await expect.poll(() => health.at(-1)?.detail).toContain('Another program');
  });

  it('is done by one dispatcher, and a standby takes over', async () => {
    const { ann, telegram, start, turnOf, dispatcher } = await running();
    await turnOf(ann);
    const standby = await start();
    await expect.poll(() => standby.health.at(-1)?.detail).toContain('standing by');
    await turnOf(ann);
    await dispatcher.stop();
    await turnOf(ann);
    expect(telegram.calls.filter(({ status }) => status === 409)).toEqual([]);
  });

  it('takes over the lease of a dispatcher that died', async () => {
    const { ann, storage, start, turnOf } = await quiet();
    await storage.db.query(
      `insert into telegram_leases values ('poller', 'dead', now() + interval '1 second')
       on conflict (name) do update set holder = 'dead', expires_at = excluded.expires_at`,
    );
    await start();
    expect((await turnOf(ann)).personId).toBe('tg:1');
  });
});

describe('webhooks', () => {
  const at = (port: number, publicPort = port) => ({
    TELEGRAM_WEBHOOK_PORT: String(port),
    TELEGRAM_WEBHOOK_URL: `http://127.0.0.1:${publicPort}/telegram`,
  });

  it('need the secret, and work side by side', async () => {
    const [first, second] = [await freePort(), await freePort()];
    const { ann, telegram, start, turnOf, received } = await running(at(first));
    const other = await start(at(second, first));
    await expect.poll(() => other.health.at(-1)?.detail).toContain('webhook');
    await turnOf(ann);
    const post = async (body: string, secret = telegram.updates.webhook?.secret ?? '') => {
      const headers = { 'x-telegram-bot-api-secret-token': secret };
      return (await fetch(`http://127.0.0.1:${second}/telegram`, { method: 'POST', headers, body })).status;
    };
    const { update } = telegram.updates.all[0] ?? {};
    const fresh = JSON.stringify({ ...update, update_id: 5 });
    expect([await post(fresh, ''), await post(fresh, 'wrong'), await post('{')]).toEqual([401, 401, 400]);
    expect(await post(JSON.stringify(update))).toBe(200);
    await received(1);
    expect(await post(fresh)).toBe(200);
    await received(2);
    expect(telegram.callsTo('getUpdates')).toEqual([]);
  });

  it('name the setting when the port is taken', async () => {
    const { start } = await quiet();
    await expect(start(at(await listening(createServer())))).rejects.toThrow('TELEGRAM_WEBHOOK_PORT');
  });
});

// Each proxy here forwards only to the stand-in, whatever it is asked for.
describe('a proxy', () => {
  const root = 'http://telegram.invalid';

  it('over HTTP carries calls and files', async () => {
    const { ann, telegram, start, received } = await quiet();
    const proxy = createServer((incoming, outgoing) => {
      const { method, headers, url = '' } = incoming;
      const onward = request(telegram.url + new URL(url).pathname, { method, headers }, (answer) =>
        answer.pipe(outgoing.writeHead(answer.statusCode ?? 502, answer.headers)),
      );
      incoming.pipe(onward.on('error', () => outgoing.destroy()));
    });
    await start({ TELEGRAM_API_ROOT: root, TELEGRAM_PROXY: `http://127.0.0.1:${await listening(proxy)}` });
    ann.sendPhoto(PNG);
    expect((await received(1))[0]?.input).toMatchObject({ attachments: [{ kind: 'image' }] });
  });

  it('over SOCKS5 carries calls and files, and looks up the name', async () => {
    const { ann, telegram, start, received } = await quiet();
    const asked: string[] = [];
    const proxy = createTcpServer(async (client: Socket) => {
      client.on('error', () => {});
      await once(client, 'data');
      client.write(Buffer.from([5, 0]));
      asked.push(String((await once(client, 'data'))[0]));
      client.write(Buffer.from([5, 0, 0, 1, 0, 0, 0, 0, 0, 0]));
      const server = connect(Number(new URL(telegram.url).port), '127.0.0.1').on('error', () =>
        client.destroy(),
      );
      client.pipe(server).pipe(client);
    });
    await start({ TELEGRAM_API_ROOT: root, TELEGRAM_PROXY: `socks5://127.0.0.1:${await listening(proxy)}` });
    ann.sendPhoto(PNG);
    expect((await received(1))[0]?.input).toMatchObject({ attachments: [{ kind: 'image' }] });
    expect(asked[0]).toContain('telegram.invalid');
  });

  it('is asked for a tunnel to an HTTPS server, so it never sees the token', async () => {
    const asked: unknown[] = [];
    const proxy = createServer().on('connect', ({ url }, socket) => {
      asked.push(url);
      socket.end('HTTP/1.1 502 Bad Gateway\r\n\r\n');
    });
    const secure = 'https://telegram.invalid';
    const agent = await agentFor(secure, `http://127.0.0.1:${await listening(proxy)}`);
    await expect(new BotApi('1:token', secure, agent, 30_000).call('getMe')).rejects.toMatchObject({
      code: 502,
    });
    expect(asked).toEqual(['telegram.invalid:443']);
  });
});
