import { Server } from '@modelcontextprotocol/sdk/server/index.js';
import {
  CallToolRequestSchema,
  type CallToolResult,
  ListToolsRequestSchema,
} from '@modelcontextprotocol/sdk/types.js';
import { AjvJsonSchemaValidator } from '@modelcontextprotocol/sdk/validation/ajv';
import { messageOf } from '../../core/errors.ts';
import type { Failure } from '../../core/failure.ts';
import {
  type Tool,
  type ToolContext,
  ToolError,
  type ToolResult,
  type ToolServer,
} from '../../core/tool-server.ts';
import { version } from '../../core/version.ts';
import { describeIssues, parametersOf } from './schema.ts';

/** The key in `_meta` under which the gateway and a built-in server exchange what the model must not write. */
export const META = 'hearth/call';

export type CallMeta = Omit<ToolContext, 'signal'>;
export type ResultMeta = Omit<ToolResult, 'data'> & { failure?: Failure; untrusted?: boolean };

export const IMPLEMENTATION = { name: 'hearth', version };

/** Shared, since each built-in server and its client would otherwise build their own at every start. */
export const jsonSchemaValidator = new AjvJsonSchemaValidator();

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

/** For the gateway alone: it believes what a request says under `META` about who is calling. */
export function createMcpServer({ name, tools }: ToolServer): Server {
  const server = new Server(
    { ...IMPLEMENTATION, name },
    { capabilities: { tools: {} }, jsonSchemaValidator },
  );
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
    return run(tool, params.arguments, { ...(params._meta?.[META] as CallMeta), signal });
  });
  return server;
}
