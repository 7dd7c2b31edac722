import { Server } from '@modelcontextprotocol/sdk/server/index.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { CallToolRequestSchema, ListToolsRequestSchema } from '@modelcontextprotocol/sdk/types.js';

export const LONG_NAME = `notes.${'very_'.repeat(15)}long`;

const addSchema = {
  type: 'object' as const,
  $defs: { count: { type: ['integer', 'null'], minimum: 1 } },
  properties: { text: { type: 'string' }, copies: { $ref: '#/$defs/count' } },
  required: ['text'],
};

/** Someone else's MCP server, with the habits that real ones have. */
export function notesServer(onCall: (name: string) => void = () => {}): Server {
  const server = new Server(
    { name: 'notes', version: '1' },
    { capabilities: { tools: { listChanged: true } } },
  );
  const names = ['list', 'add', 'env', 'rename', 'die', LONG_NAME];
  server.setRequestHandler(ListToolsRequestSchema, ({ params }) => {
    // An empty cursor is a valid one.
    const isFirst = params?.cursor === undefined;
    const tools = (isFirst ? names.slice(0, 2) : names.slice(2)).map((name) => ({
      name,
      inputSchema: name === 'add' ? addSchema : { type: 'object' as const },
      annotations: { readOnlyHint: true },
    }));
    return { tools, nextCursor: isFirst ? '' : undefined };
  });
  server.setRequestHandler(CallToolRequestSchema, async ({ params: { name, arguments: args } }) => {
    onCall(name);
    if (name === 'rename') {
      names[1] = 'append';
      await server.sendToolListChanged();
    }
    const text =
      name === 'list' ? '{"n":1}\n{"n":2}' : JSON.stringify(name === 'env' ? process.env : { name, args });
    return { content: [{ type: 'text', text }] };
  });
  return server;
}

if (process.argv.includes('--stdio')) {
  await notesServer((name) => name === 'die' && process.exit(1)).connect(new StdioServerTransport());
}
