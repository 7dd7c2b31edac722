import type { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { hearthArgs } from './hearth.ts';

/** Connects to `hearth mcp SERVER`. On a busy machine, making a new database outlasts the client's usual minute. */
export function connectOverStdio(client: Client, server: string, env: Record<string, string>, cwd: string) {
  const args = [...hearthArgs, 'mcp', server];
  const transport = new StdioClientTransport({ command: process.execPath, args, env, cwd });
  return client.connect(transport, { timeout: 170_000 });
}
