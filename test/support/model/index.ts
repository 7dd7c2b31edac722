import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { dialects, type Fault } from './dialects.ts';
import { sendAnswer, sendFault, sendJson } from './respond.ts';
import { brokenRule, textOf, tokensIn } from './rules.ts';
import type { Answer, ModelOptions, Script, Scripted, SeenRequest, WireBody } from './types.ts';

export type * from './types.ts';

export interface ScriptedModel {
  /** The base URL, ending in `/v1`. */
  url: string;
  /** The settings that point Hearth at this server. */
  env: { OPENAI_BASE_URL: string; OPENAI_MODEL: string; OPENAI_API_KEY: string };
  requests: SeenRequest[];
  /** Each answers one request, in order. */
  queue(...answers: (Scripted | Script)[]): void;
  /** Answers whenever the queue is empty. Without one, such a request gets a 400. */
  script(script: Script): void;
  /** Forgets the queue, the requests and any script set since the start. */
  reset(): void;
  close(): Promise<void>;
}

/** An answer that calls one tool. */
export function callTool(name: string, args: unknown = {}): Answer {
  return { calls: [{ name, args }] };
}

/** A scripted OpenAI-compatible server on loopback, which refuses what real ones refuse. */
export async function startModel(options: ModelOptions = {}): Promise<ScriptedModel> {
  const dialect = dialects[options.dialect ?? 'openai'];
  const requests: SeenRequest[] = [];
  const queued: (Scripted | Script)[] = [];
  let standing = options.script;

  function refusal({ body, headers }: SeenRequest): Fault | undefined {
    if (options.apiKey && headers.authorization !== `Bearer ${options.apiKey}`) {
      return { status: 401, message: 'Incorrect API key provided', code: 'invalid_api_key' };
    }
    if (options.streaming === 'no-options' && body.stream_options) {
      return { status: 422, message: 'stream_options: Extra inputs are not permitted' };
    }
    const message = brokenRule(body) ?? dialect.refuses?.(body);
    if (message) return { status: 400, message };
    return tokensIn([body.messages, body.tools]) > (options.contextTokens ?? 128_000)
      ? dialect.overflow
      : undefined;
  }

  async function handle(request: IncomingMessage, response: ServerResponse): Promise<void> {
    if (request.url === '/v1/models') return sendJson(response, 200, { data: [{ id: 'scripted' }] });
    if (request.method !== 'POST' || request.url !== '/v1/chat/completions') {
      return sendJson(response, 404, { error: { message: 'Not found' } });
    }
    const seen = read(await text(request), request);
    if (options.record !== false) requests.push(seen);
    const streams = seen.body.stream === true && options.streaming !== 'ignored';
    const exchange = { response, dialect, body: seen.body, streams };
    const fault = refusal(seen);
    const next = fault ? undefined : (queued.shift() ?? standing);
    if (next === undefined) {
      seen.refused = fault?.message ?? 'The script has no answer left';
      return sendFault(exchange, fault ?? { status: 400, message: seen.refused });
    }
    const answer = typeof next === 'function' ? await next(seen) : next;
    await sendAnswer(exchange, typeof answer === 'string' ? { text: answer } : answer);
  }

  const server = createServer((request, response) => {
    handle(request, response).catch((error) => {
      if (response.headersSent) response.destroy();
      else sendJson(response, 400, { error: { message: `The script threw: ${error}` } });
    });
  });
  server.keepAliveTimeout = 60_000;
  await once(server.listen({ port: 0, host: '127.0.0.1', backlog: 4096 }), 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`;

  return {
    url,
    env: { OPENAI_BASE_URL: url, OPENAI_MODEL: 'scripted', OPENAI_API_KEY: options.apiKey ?? 'sk-scripted' },
    requests,
    queue: (...answers) => void queued.push(...answers),
    script(script) {
      standing = script;
    },
    reset() {
      requests.length = 0;
      queued.length = 0;
      standing = options.script;
    },
    async close() {
      const closed = new Promise((resolve) => server.close(resolve));
      server.closeAllConnections();
      await closed;
    },
  };
}

function read(raw: string, { headers }: IncomingMessage): SeenRequest {
  const body: WireBody = JSON.parse(raw);
  const messages = body.messages ?? [];
  const lastUser = messages.findLastIndex(({ role }) => role === 'user');
  return {
    body,
    raw,
    bytes: Buffer.byteLength(raw),
    headers,
    system: textOf(messages.find(({ role }) => role === 'system')),
    user: textOf(messages[lastUser]),
    results: messages
      .slice(lastUser + 1)
      .filter(({ role }) => role === 'tool')
      .map(textOf),
    tools: (body.tools ?? []).map((tool) => tool.function.name),
  };
}
