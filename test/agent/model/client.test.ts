import { expect, test } from 'vitest';
import { MINUTE } from '../../../core/clock.ts';
import { StoppedError } from '../../../core/turn.ts';
import { connect, serve } from './setup.ts';

const busy = { error: { status: 503 } };

test('the trace holds the exact traffic, and its cost', async () => {
  const env = { HEARTH_MODEL_PRICES: 'other=9/9, scripted=2/8/0.5', OPENAI_EXTRA_BODY: '{"temperature":0}' };
  const { server, ask, events } = await connect({}, env);
  server.queue({ text: '你好', cachedTokens: 10 });
  const { usage } = await ask();
  const [sent, received] = events;
  expect(sent).toMatchObject({
    type: 'llm_prompt_sent',
    bytes: server.requests[0]?.bytes,
    wire: { temperature: 0 },
  });
  expect(JSON.stringify(sent?.type === 'llm_prompt_sent' && sent.wire)).toBe(server.requests[0]?.raw);
  expect(received).toMatchObject({
    type: 'llm_response_received',
    cost: ((usage.input - 10) * 2 + 10 * 0.5 + usage.output * 8) / 1e6,
    wire: { object: 'chat.completion', choices: [{ message: { content: '你好' } }] },
  });
});

test.each([
  ['a 503', busy],
  ['a 429', { error: { status: 429, headers: { 'retry-after': '0' } } }],
  ['a dropped connection', { drop: true }],
  ['a broken stream', { text: 'The door is', midStream: 'drop' as const }],
  ['an unfinished stream', { text: 'The door is', midStream: 'end' as const }],
])('%s is retried', async (_, failure) => {
  const { server, stream, events } = await connect();
  server.queue(failure, 'Locked.');
  expect((await stream()).message.content).toBe('Locked.');
  expect(events.filter(({ type }) => type === 'llm_failed')).toHaveLength(1);
});

test.each([
  [{ status: 429, code: 'insufficient_quota' }, 'quota'],
  [{ status: 429, code: '1113' }, 'quota'],
  [{ status: 402 }, 'quota'],
  [{ status: 404 }, 'rejected'],
])('%j is not retried', async (error, kind) => {
  const { server, ask, health } = await connect({ script: () => ({ error }) });
  await expect(ask()).rejects.toMatchObject({ kind });
  expect(server.requests).toHaveLength(1);
  expect(health()?.state).toBe('down');
});

test('a refused key gets advice, and is not repeated in the error', async () => {
  const { server, ask } = await connect({ dialect: 'gemini' });
  server.queue({ error: { status: 401, message: 'Bad key sk-scripted.' } });
  await expect(ask()).rejects.toThrow('HTTP 401: Bad key [redacted]. Check the API key.');
});

test('a long Retry-After is kept without making anyone wait', async () => {
  const { server, ask, clock } = await connect();
  server.queue({ error: { status: 429, headers: { 'retry-after': '120' } } }, 'Hi');
  await expect(ask()).rejects.toMatchObject({ kind: 'unavailable' });
  clock.time += MINUTE;
  await expect(ask()).rejects.toMatchObject({ kind: 'unavailable' });
  expect(server.requests).toHaveLength(1);
  clock.time += MINUTE;
  expect((await ask()).message.content).toBe('Hi');
});

test('a provider that is down gets one try, and is used as soon as it is back', async () => {
  const { server, ask, health } = await connect({ script: () => busy });
  await expect(ask()).rejects.toMatchObject({ kind: 'unavailable' });
  await expect(ask()).rejects.toMatchObject({ kind: 'unavailable' });
  expect(server.requests).toHaveLength(3 + 1);
  server.queue('Hi');
  await ask();
  expect(health()?.state).toBe('up');
});

test('a server that is not running is named', async () => {
  const { server, ask } = await connect({}, { HEARTH_MODEL_RETRIES: '0' });
  await server.close();
  await expect(ask()).rejects.toThrow(/scripted@127\.0\.0\.1:\d+: connect ECONNREFUSED/);
});

test('after two stalls nobody waits for a third', async () => {
  const { server, stream, events } = await connect({}, { HEARTH_MODEL_STALL_SECONDS: '1' });
  server.queue({ hang: true }, { text: 'The door', midStream: 'hang' });
  for (let asked = 0; asked < 3; asked++) await expect(stream()).rejects.toThrow('No answer for 1 s');
  expect(events.filter(({ type }) => type === 'llm_prompt_sent')).toHaveLength(2);
});

test('requests that stall together are one stall, so the next is still sent', async () => {
  const { server, stream } = await connect({}, { HEARTH_MODEL_STALL_SECONDS: '1' });
  server.queue({ hang: true }, { hang: true }, 'Back');
  await Promise.all([1, 2].map(() => expect(stream()).rejects.toThrow('No answer for 1 s')));
  await stream().catch(() => {});
  await expect.poll(() => server.requests.length).toBe(3);
});

test('the fallback answers while the model rests, and never gets its key', async () => {
  const fallback = await serve({ script: () => 'Spare' });
  const env = { FALLBACK_MODEL: 'spare', FALLBACK_BASE_URL: fallback.url, HEARTH_MODEL_RETRIES: '0' };
  const { server, ask, clock } = await connect({}, env);
  server.queue(busy, 'Main');
  expect((await ask()).route).toMatchObject({ model: 'spare', hasFallback: true });
  expect((await ask()).message.content).toBe('Spare');
  expect(fallback.requests[0]?.headers.authorization).toBe('Bearer none');
  clock.time += MINUTE;
  expect((await ask()).route).toMatchObject({ model: 'scripted', hasFallback: true });
});

test.each([
  { hang: true },
  { text: 'Th', midStream: 'hang' as const },
  { error: { status: 429, headers: { 'retry-after': '19' } } },
])('an abort throws its reason during %j', async (answer) => {
  const { server, stream, health } = await connect({ script: () => answer });
  const stop = new AbortController();
  const asked = stream({ signal: stop.signal });
  await expect.poll(() => server.requests.length).toBe(1);
  stop.abort(new StoppedError());
  await expect(asked).rejects.toBeInstanceOf(StoppedError);
  expect(health()?.state).toBe('up');
});

test('a request chooses its model, and photos go to the vision model', async () => {
  const env = { OPENAI_OTHER_MODELS: 'large', VISION_MODEL: 'eyes' };
  const { server, model, ask } = await connect({ script: () => 'Hi' }, env);
  expect(model).toMatchObject({ names: ['scripted', 'large'], seesImages: true });
  await ask({ model: 'large' });
  await ask({ messages: [{ role: 'user', content: '', images: ['data:image/png;base64,AAAA'] }] });
  expect(server.requests.map(({ body }) => body.model)).toEqual(['large', 'eyes']);
  await expect(ask({ model: 'absent' })).rejects.toThrow('No model is named absent');
});

test.each([
  [{ OPENAI_EXTRA_BODY: '{thinking: off}' }, /OPENAI_EXTRA_BODY: use a JSON object/],
  [{ HEARTH_MODEL_PRICES: '0.4' }, /HEARTH_MODEL_PRICES: use model=input\/output/],
  [{ VISION_BASE_URL: 'http://127.0.0.1:1/v1' }, /VISION_MODEL is missing/],
])('%j names its fix', async (env, message) => {
  await expect(connect({}, env)).rejects.toThrow(message);
});
