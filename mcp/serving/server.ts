import { Server } from '@modelcontextprotocol/sdk/server/index.js';
import {
  CallToolRequestSchema,
  type CallToolResult,
  ListToolsRequestSchema,
  type Tool,
} from '@modelcontextprotocol/sdk/types.js';
import { MINUTE, SECOND } from '../../core/clock.ts';
import type { Conversation } from '../../core/conversation.ts';
import { plainText } from '../../core/markdown.ts';
import { OUTSIDE_CALL, type OutsideCall, type OutsideClient, RESULT_KEY } from '../../core/outside-call.ts';
import type { Reply } from '../../core/reply.ts';
import type { ToolInfo } from '../../core/tools.ts';
import { awaitReplies, closingTurn, watchTurns } from '../../db/await-turn.ts';
import { FileStore } from '../../db/files.ts';
import { QuestionStore } from '../../db/questions.ts';
import type { Storage } from '../../db/storage.ts';
import { IMPLEMENTATION } from '../servers/serve.ts';

const CALL_MS = 3 * MINUTE;
/** Within the minute after which clients give up. */
const APPROVAL_WAIT_MS = 45 * SECOND;
const MAX_AT_ONCE = 32;

const WAIT_TOOL: Tool = {
  name: 'wait_for_approval',
  description:
    'Wait up to 45 seconds for the answer to an approval that a call raised, and learn what was done.',
  inputSchema: { type: 'object', properties: { approval_id: { type: 'string' } }, required: ['approval_id'] },
  annotations: { readOnlyHint: true },
};

function failed(text: string): CallToolResult {
  return { isError: true, content: [{ type: 'text', text }] };
}

function stillWaiting(questionId: string): string {
  return `Nothing has been done yet: a person must approve it. Do not repeat the call. ${WAIT_TOOL.name} with approval_id "${questionId}" tells how it ends.`;
}

/**
 * Hearth as an MCP server. Each request is queued as a turn, so that a worker takes it through the gateway,
 * and it gets the rights, approvals, receipts and trace of any other.
 */
export class OutsideClients {
  private readonly waiting = new Map<string, number>();

  constructor(private readonly storage: Storage) {}

  serverFor(client: OutsideClient): Server {
    const server = new Server(IMPLEMENTATION, { capabilities: { tools: {} } });
    server.setRequestHandler(ListToolsRequestSchema, async (_request, { signal }) => ({
      tools: await this.list(client, signal),
    }));
    server.setRequestHandler(CallToolRequestSchema, ({ params: { name, arguments: args } }, { signal }) =>
      name === WAIT_TOOL.name
        ? this.outcomeOf(client, String(args?.approval_id), signal)
        : this.call(client, { name, args }, signal),
    );
    return server;
  }

  private async list(client: OutsideClient, signal: AbortSignal): Promise<Tool[]> {
    const result = (await this.request(client, undefined, signal))?.find(({ key }) => key === RESULT_KEY);
    if (!result || result.status === 'failed') throw new Error(result?.text ?? 'No worker listed the tools.');
    const tools = (JSON.parse(result.text) as ToolInfo[]).map(
      ({ name, description, parameters, effect }) => ({
        name,
        description,
        inputSchema: { ...parameters, type: 'object' as const },
        annotations: { readOnlyHint: effect === 'read' },
      }),
    );
    return tools.every(({ annotations }) => annotations.readOnlyHint) ? tools : [...tools, WAIT_TOOL];
  }

  private async call(
    client: OutsideClient,
    call: OutsideCall['call'],
    signal: AbortSignal,
  ): Promise<CallToolResult> {
    const replies = await this.request(client, call, signal);
    return replies
      ? this.resultOf(replies)
      : failed('No answer came in time. Read the state before trying again.');
  }

  private request(
    { conversation, name, server }: OutsideClient,
    call: OutsideCall['call'],
    signal: AbortSignal,
  ): Promise<Reply[] | undefined> {
    return this.bounded(conversation, signal, CALL_MS, async (ending) => {
      const input = { kind: 'event', name: OUTSIDE_CALL, payload: { client: name, server, call } } as const;
      const { turnId } = await this.storage.inbox.accept({ conversation, input });
      return awaitReplies(this.storage, conversation, turnId, ending);
    });
  }

  private async outcomeOf(
    { conversation }: OutsideClient,
    id: string,
    signal: AbortSignal,
  ): Promise<CallToolResult> {
    const { storage } = this;
    const questions = new QuestionStore(storage.db);
    if ((await questions.find(id))?.conversation.id !== conversation.id)
      return failed('There is no such approval.');
    const replies = await this.bounded(conversation, signal, APPROVAL_WAIT_MS, async (ending) => {
      const turnId = await watchTurns(storage, conversation, ending, () => closingTurn(storage, id));
      return turnId === undefined ? undefined : awaitReplies(storage, conversation, turnId, ending);
    });
    if (!replies) return failed(stillWaiting(id));
    const { isError, content } = await this.resultOf(replies);
    const verdict = (await questions.find(id))?.answer?.value ?? 'expired';
    const heading = { type: 'text', text: JSON.stringify({ verdict }) } as const;
    return { isError: isError || verdict !== 'approve', content: [heading, ...content] };
  }

  /** Gives a wait its deadline, and keeps one client from filling the queue. */
  private async bounded<T>(
    { id }: Conversation,
    signal: AbortSignal,
    ms: number,
    wait: (ending: AbortSignal) => Promise<T>,
  ): Promise<T> {
    const count = this.waiting.get(id) ?? 0;
    if (count >= MAX_AT_ONCE) throw new Error(`At most ${MAX_AT_ONCE} requests may wait at once.`);
    this.waiting.set(id, count + 1);
    const late = new AbortController();
    const timer = setTimeout(() => late.abort(), ms);
    try {
      return await wait(AbortSignal.any([signal, late.signal]));
    } finally {
      clearTimeout(timer);
      this.waiting.set(id, (this.waiting.get(id) ?? 1) - 1);
    }
  }

  /** The tool's data comes first, then what Hearth would have told the person, then any pictures. */
  private async resultOf(replies: Reply[]): Promise<CallToolResult> {
    const questionId = replies.find(({ status }) => status === 'waiting_approval')?.questionId;
    const texts = replies.map(({ key, text }) => (key === RESULT_KEY ? text : plainText(text)));
    const content: CallToolResult['content'] = [questionId && stillWaiting(questionId), ...texts].flatMap(
      (text) => (text ? [{ type: 'text', text }] : []),
    );
    for (const { id, kind, mimeType } of replies.flatMap(({ files }) => files ?? [])) {
      const file = kind === 'image' && (await new FileStore(this.storage.db).read(id));
      if (file) content.push({ type: 'image', mimeType, data: file.bytes.toString('base64') });
    }
    return {
      content,
      isError: questionId !== undefined || replies.some(({ status }) => status === 'failed'),
    };
  }
}
