import { Server } from '@modelcontextprotocol/sdk/server/index.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import {
  CallToolRequestSchema,
  type CallToolResult,
  ListToolsRequestSchema,
} from '@modelcontextprotocol/sdk/types.js';
import { conversationOf } from '../../core/conversation.ts';
import { messageOf } from '../../core/errors.ts';
import type { Failure } from '../../core/failure.ts';
import { newId } from '../../core/ids.ts';
import { DEFAULT_LANGUAGE } from '../../core/language.ts';
import { operator } from '../../core/person.ts';
import {
  type Tool,
  type ToolContext,
  ToolError,
  type ToolResult,
  type ToolServer,
} from '../../core/tool-server.ts';
import { describeIssues, parametersOf } from './schema.ts';

/** The key in `_meta` under which the gateway and a built-in server exchange what the model must not write. */
export const META = 'hearth/call';

export type CallMeta = Omit<ToolContext, 'signal'>;
export type ResultMeta = Omit<ToolResult, 'data'> & { failure?: Failure; untrusted?: boolean };

export const IMPLEMENTATION = { name: 'hearth', version: '0.1.0' };

export function failureOf(error: unknown, effect: Tool['effect']): Failure {
  if (error instanceof ToolError) return { kind: error.kind, message: error.message, reply: error.reply };
  // A write that broke in an unforeseen way may have got halfway.
  return { kind: effect === 'write' ? 'outcome_unknown' : 'retryable', message: messageOf(error) };
}

function failed(failure: Failure): CallToolResult {
  return {
    isError: true,
    content: [{ type: 'text', text: failure.message }],
    _meta: { [META]: { failure } },
  };
}

async function run(tool: Tool, args: unknown, context: ToolContext): Promise<CallToolResult> {
  const parsed = tool.input.safeParse(args ?? {});
  if (!parsed.success) return failed({ kind: 'bad_input', message: describeIssues(parsed.error) });
  try {
    const { data, ...meta } = await tool.run(parsed.data, context);
    return { content: [{ type: 'text', text: JSON.stringify(data ?? null) }], _meta: { [META]: meta } };
  } catch (error) {
    return failed(failureOf(error, tool.effect));
  }
}

/** `callerOf` says who a request is from, given what it claims under `META`. */
export function createMcpServer({ name, tools }: ToolServer, callerOf: (claim: unknown) => CallMeta): Server {
  const server = new Server({ ...IMPLEMENTATION, name }, { capabilities: { tools: {} } });
  server.setRequestHandler(ListToolsRequestSchema, () => ({
    tools: tools.map((tool) => ({
      name: tool.name,
      description: tool.description,
      inputSchema: { ...parametersOf(tool.input), type: 'object' as const },
      annotations: { readOnlyHint: tool.effect === 'read' },
    })),
  }));
  server.setRequestHandler(CallToolRequestSchema, ({ params }, { signal }) => {
    const tool = tools.find((one) => one.name === params.name);
    if (!tool) return failed({ kind: 'bad_input', message: `There is no tool "${params.name}".` });
    return run(tool, params.arguments, { ...callerOf(params._meta?.[META]), signal });
  });
  return server;
}

/** Serves the tools on standard input and output, as the operator, until the client hangs up. */
export async function serveStdio(toolServer: ToolServer): Promise<void> {
  const conversation = conversationOf({ channel: 'terminal', chatId: 'mcp' }, operator.id);
  const tools = toolServer.tools.filter(({ group }) => group !== undefined);
  const server = createMcpServer({ ...toolServer, tools }, () => ({
    person: operator,
    language: DEFAULT_LANGUAGE,
    conversation,
    turnId: newId(),
    callId: newId(),
  }));
  const ended = new Promise((resolve) => process.stdin.once('end', resolve).once('close', resolve));
  await server.connect(new StdioServerTransport());
  await ended;
  await server.close();
}
