import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { InMemoryTransport } from '@modelcontextprotocol/sdk/inMemory.js';
import { CallToolResultSchema } from '@modelcontextprotocol/sdk/types.js';
import type { Tool, ToolServer } from '../../core/tool-server.ts';
import { describeIssues, jsonSchemaOf, outlineOf, portable } from '../servers/schema.ts';
import {
  createMcpServer,
  IMPLEMENTATION,
  jsonSchemaValidator,
  META,
  type ResultMeta,
} from '../servers/serve.ts';
import { dataOf } from './content.ts';
import type { GatewayTool, ToolSource } from './tool.ts';

function gatewayTool(server: string, client: Client, tool: Tool): GatewayTool {
  const { input, run: _run, summarise, ...traits } = tool;
  const schema = jsonSchemaOf(input);
  return {
    ...traits,
    server,
    parameters: portable(schema),
    accepts: outlineOf(schema),
    problemWith(args) {
      const { error } = input.safeParse(args);
      return error && describeIssues(error);
    },
    summarise: summarise && ((args, context) => summarise(input.parse(args), context)),
    async call(args, meta, limits) {
      const params = { name: tool.name, arguments: args, _meta: { [META]: meta } };
      const result = await client.request({ method: 'tools/call', params }, CallToolResultSchema, limits);
      const answer = result._meta?.[META] as ResultMeta;
      return answer.failure ? answer : { ...answer, data: dataOf(result) };
    },
  };
}

/** Serves one of Hearth's own servers in memory. Nothing else can reach it, so it believes `_meta`. */
export async function connectBuiltIn(toolServer: ToolServer): Promise<ToolSource> {
  const [near, far] = InMemoryTransport.createLinkedPair();
  const client = new Client(IMPLEMENTATION, { jsonSchemaValidator });
  await createMcpServer(toolServer).connect(far);
  await client.connect(near);
  const tools = toolServer.tools.map((tool) => gatewayTool(toolServer.name, client, tool));
  const groups = Object.entries(toolServer.groups ?? {}).map(([name, summary]) => ({ name, summary }));
  return { tools: () => tools, groups: () => groups, close: () => client.close() };
}
