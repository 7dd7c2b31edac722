import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Connection } from '../../../mcp/gateway/third-party/connection.ts';

const unsupported = {
  code: -32022,
  message: 'Unsupported protocol version',
  data: { supported: ['2026-07-28'], requested: '2025-11-25' },
};
const newer = { protocolVersion: '2026-07-28', capabilities: {}, serverInfo: { name: 'new', version: '1' } };

test.each([
  [400, { error: unsupported }, /^It speaks only MCP revision 2026-07-28, and Hearth .* 2025-11-25/],
  [200, { error: unsupported }, /^It speaks only MCP revision 2026-07-28,/],
  [200, { result: newer }, /^It speaks only MCP revision 2026-07-28,/],
  [404, { error: { code: -32601, message: 'Method not found' } }, /^It speaks only another revision/],
  [500, { error: { code: -32603, message: 'Out of disk' } }, /Out of disk/],
])('a handshake answered %i %j is explained', async (status, answer, explanation) => {
  const http = createServer(async (request, response) => {
    const { id } = (await json(request)) as { id: number };
    response.writeHead(status, { 'content-type': 'application/json' });
    response.end(JSON.stringify({ jsonrpc: '2.0', id, ...answer }));
  });
  await once(http.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${(http.address() as AddressInfo).port}/mcp`;
  const entry = {
    name: 'new',
    url,
    headers: {},
    args: [],
    env: {},
    openTo: [],
    readOnly: [],
    filter: { only: [], never: [] },
  };
  const onHealth = vi.fn();
  const connection = new Connection(entry, { onTools: () => {}, onHealth });
  onTestFinished(() => connection.close().then(() => void http.close()));
  await connection.connect();
  expect(onHealth.mock.lastCall?.[0]).toEqual({ state: 'down', detail: expect.stringMatching(explanation) });
});
