/**
 * A stand-in for Home Assistant's Supervisor, on loopback. Under /core it passes an add-on's calls on to a real
 * Home Assistant, with its own token. Under `prefix` it is the sidebar's proxy, which calls from `ADDRESS`.
 */
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import {
  createServer,
  type IncomingMessage,
  type RequestOptions,
  request,
  type ServerResponse,
} from 'node:http';
import type { AddressInfo } from 'node:net';
import { WebSocket, WebSocketServer } from 'ws';

const ADDRESS = '127.0.0.2';
const PREFIX = '/api/hassio_ingress/Xk3-fT_9';

function pass(from: IncomingMessage, to: ServerResponse, url: string, options: RequestOptions): void {
  const onward = request(url, { method: from.method, ...options }, (answer) => {
    // The Supervisor drops the charset.
    const type = answer.headers['content-type']?.split(';')[0] ?? 'application/octet-stream';
    answer.pipe(to.writeHead(answer.statusCode ?? 502, { ...answer.headers, 'content-type': type }));
  });
  onward.on('error', () => to.destroy());
  to.on('close', () => onward.destroy());
  from.pipe(onward);
}

export async function startSupervisor(home: { url: string; token: string }) {
  const token = randomUUID();
  let addOn = '';
  const server = createServer((incoming, response) => {
    const { url = '', headers } = incoming;
    if (url.startsWith('/core/api/') && headers.authorization === `Bearer ${token}`) {
      const own = { authorization: `Bearer ${home.token}`, 'content-type': 'application/json' };
      return pass(incoming, response, home.url + url.slice('/core'.length), { headers: own });
    }
    // Here a session is simply its user's id.
    const user = /ingress_session=(\w+)/.exec(headers.cookie ?? '')?.[1];
    if (!url.startsWith(`${PREFIX}/`) || !user) return void response.writeHead(401).end();
    pass(incoming, response, addOn + url.slice(PREFIX.length), {
      localAddress: ADDRESS,
      headers: {
        ...headers,
        host: 'homeassistant.local:8123',
        'x-ingress-path': PREFIX,
        'x-remote-user-id': user,
      },
    });
  });
  const sockets = new WebSocketServer({ server, path: '/core/api/websocket' }).on('connection', (client) => {
    const core = new WebSocket(`${home.url.replace('http', 'ws')}/api/websocket`);
    core.on('message', (data) => client.send(String(data)));
    client.on('message', (data) => core.send(String(data).replace(token, home.token)));
    core.on('close', () => client.close()).on('error', () => client.close());
    client.on('close', () => core.close());
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return {
    url,
    sidebar: url + PREFIX,
    /** What an add-on is given, and where this stand-in differs from the real one. */
    env: { SUPERVISOR_TOKEN: token, HA_URL: `${url}/core`, HEARTH_INGRESS_FROM: ADDRESS },
    serves(address: string) {
      addOn = address;
    },
    async close() {
      for (const client of sockets.clients) client.terminate();
      server.closeAllConnections();
      await new Promise((resolve) => server.close(resolve));
    },
  };
}
