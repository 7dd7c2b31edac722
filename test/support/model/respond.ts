import { randomBytes } from 'node:crypto';
import type { ServerResponse } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Dialect, type Fault, SIGNATURE } from './dialects.ts';
import { tokensIn } from './rules.ts';
import type { Answer, WireBody, WireCall } from './types.ts';

export interface Exchange {
  response: ServerResponse;
  dialect: Dialect;
  body: WireBody;
  streams: boolean;
}

const EVENT_STREAM = { 'content-type': 'text/event-stream' };
const event = (data: unknown) => `data: ${JSON.stringify(data)}\n\n`;

export function sendJson(response: ServerResponse, status: number, body: unknown, headers = {}): void {
  response.writeHead(status, { 'content-type': 'application/json', ...headers }).end(JSON.stringify(body));
}

export function sendFault({ response, dialect, streams }: Exchange, fault: Fault, headers = {}): void {
  const { status, body } = dialect.wrapError?.(fault) ?? {
    status: fault.status,
    body: { error: { message: fault.message, code: fault.code ?? null } },
  };
  if (status === 200 && streams) response.writeHead(200, EVENT_STREAM).end(event(body));
  else sendJson(response, status, body, headers);
}

export async function sendAnswer(exchange: Exchange, answer: Answer): Promise<void> {
  if (answer.delayMs) await sleep(answer.delayMs, undefined, { ref: false });
  await answer.until;
  if (answer.hang) return;
  if (answer.drop) return void exchange.response.destroy();
  if (answer.error) {
    return sendFault(exchange, { message: 'Scripted failure', ...answer.error }, answer.error.headers);
  }
  const { response, dialect, body } = exchange;
  if (exchange.streams) return stream(exchange, answer);
  const calls = callsOf(answer, dialect);
  const message = {
    role: 'assistant',
    content: answer.text ?? null,
    ...(answer.reasoning !== undefined && dialect.reasoning(answer.reasoning)),
    ...(calls.length > 0 && { tool_calls: calls }),
  };
  sendJson(response, 200, {
    object: 'chat.completion',
    model: body.model,
    choices: [{ index: 0, message, finish_reason: finishOf(answer) }],
    usage: usageOf(body, answer),
  });
}

async function stream({ response, dialect, body }: Exchange, answer: Answer): Promise<void> {
  const chunk = (fields: object) => event({ object: 'chat.completion.chunk', model: body.model, ...fields });
  const send = async (delta: object, finish: string | null = null) => {
    // Waiting for the flush lets a scripted break come after what was sent.
    await new Promise((flushed) =>
      response.write(chunk({ choices: [{ index: 0, delta, finish_reason: finish }] }), flushed),
    );
    if (answer.chunkDelayMs) await sleep(answer.chunkDelayMs);
  };
  const pieces = (text = '') => text.match(new RegExp(`.{1,${answer.chunkChars ?? 16}}`, 'gsu')) ?? [];

  response.writeHead(200, EVENT_STREAM);
  await send({ role: 'assistant', content: '' });
  for (const piece of pieces(answer.reasoning)) await send(dialect.reasoning(piece));
  for (const content of pieces(answer.text)) await send({ content });
  if (answer.midStream === 'hang') return;
  if (answer.midStream === 'drop') return void response.destroy();
  if (answer.midStream === 'end') return void response.end();
  await answer.midStream;
  for (const [index, call] of callsOf(answer, dialect).entries()) {
    if (dialect.wholeCalls) {
      await send({ tool_calls: [{ index: 0, ...call }] });
      continue;
    }
    await send({ tool_calls: [{ index, ...call, function: { name: call.function.name, arguments: '' } }] });
    for (const piece of pieces(call.function.arguments)) {
      await send({ tool_calls: [{ index, function: { arguments: piece } }] });
    }
  }
  await send({}, finishOf(answer));
  if (body.stream_options?.include_usage)
    response.write(chunk({ choices: [], usage: usageOf(body, answer) }));
  response.end('data: [DONE]\n\n');
}

function callsOf(answer: Answer, dialect: Dialect): WireCall[] {
  return (answer.calls ?? []).map((call, at) => ({
    id: call.id ?? (dialect.signsCalls ? '' : `call_${randomBytes(8).toString('hex')}`),
    type: 'function',
    function: { name: call.name, arguments: call.rawArgs ?? JSON.stringify(call.args ?? {}) },
    ...(dialect.signsCalls && at === 0 && { extra_content: { google: { thought_signature: SIGNATURE } } }),
  }));
}

function finishOf(answer: Answer): string {
  return answer.finish ?? (answer.calls?.length ? 'tool_calls' : 'stop');
}

function usageOf(body: WireBody, answer: Answer): object {
  return {
    prompt_tokens: tokensIn([body.messages, body.tools]),
    completion_tokens: tokensIn([answer.text, answer.calls, answer.reasoning]),
    prompt_tokens_details: { cached_tokens: answer.cachedTokens ?? 0 },
  };
}
