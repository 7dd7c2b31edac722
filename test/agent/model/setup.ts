import { onTestFinished } from 'vitest';
import { createLifetime } from '../../../cli/lifetime.ts';
import { createModel } from '../../../cli/wiring/model.ts';
import { parseConfig } from '../../../core/config/schema.ts';
import type { ChatMessage, ChatModel, ModelRequest, ModelResponse } from '../../../core/model.ts';
import type { TraceEvent } from '../../../core/trace.ts';
import { type ModelOptions, startModel } from '../../support/model/index.ts';

export const tools = ['search_entities', 'call_service'].map((name) => ({
  name,
  description: name,
  group: 'core',
  parameters: { type: 'object', properties: { keyword: { type: 'string' } } },
}));

export const hello: ChatMessage[] = [{ role: 'user', content: 'hello' }];

export async function serve(options?: ModelOptions) {
  const server = await startModel(options);
  onTestFinished(() => server.close());
  return server;
}

/** The real client, pointed at a scripted server. */
export async function connect(options?: ModelOptions, env: Record<string, string> = {}) {
  const server = await serve(options);
  const lifetime = createLifetime(parseConfig({ ...server.env, ...env }));
  const clock = { time: 0, now: () => clock.time };
  const model = createModel({ ...lifetime, clock }) as ChatModel;
  const events: TraceEvent[] = [];
  const previews: string[] = [];
  const ask = (request: Partial<ModelRequest> = {}) =>
    model.complete({
      messages: hello,
      tools,
      signal: new AbortController().signal,
      trace: (event) => events.push(event),
      ...request,
    });
  const stream = (request: Partial<ModelRequest> = {}) =>
    ask({ onText: (text) => previews.push(text), ...request });
  return { server, model, clock, events, previews, ask, stream, health: () => lifetime.health.get('model') };
}

/** The conversation after each of the answer's calls got a result, as it comes out of a checkpoint. */
export function answered({ message }: ModelResponse): ChatMessage[] {
  const results = (message.calls ?? []).map(({ id }) => ({ role: 'tool', callId: id, content: '21 °C' }));
  return JSON.parse(JSON.stringify([...hello, message, ...results]));
}
