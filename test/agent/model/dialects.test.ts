import { describe, expect, test } from 'vitest';
import { SIGNATURE } from '../../support/model/dialects.ts';
import { callTool, type DialectName } from '../../support/model/index.ts';
import { answered, connect, hello, serve } from './setup.ts';

const dialects: DialectName[] = ['openai', 'deepseek', 'glm', 'ollama', 'llama.cpp', 'openrouter', 'gemini'];
const reasoning = 'They want two rooms, so I search twice.';
const twoCalls = {
  reasoning,
  calls: [
    { name: 'search_entities', args: { keyword: '卧室 temperature' } },
    { name: 'search_entities', args: { keyword: 'hall' } },
  ],
};
const wantedBack: Partial<Record<DialectName, object>> = {
  deepseek: { reasoning_content: reasoning },
  glm: { reasoning_content: reasoning },
  openrouter: { reasoning_details: [{ type: 'reasoning.text', text: reasoning, index: 0 }] },
  gemini: { tool_calls: [{ extra_content: { google: { thought_signature: SIGNATURE } } }, {}] },
};

describe.each(['ask', 'stream'] as const)('%s', (how) => {
  test.each(dialects)('%s: parallel calls, their results and the answer', async (dialect) => {
    const client = await connect({ dialect });
    client.server.queue(twoCalls, { text: 'Both are at 21 °C.', reasoning });
    const first = await client[how]();
    expect(first.message.calls).toMatchObject(twoCalls.calls);
    expect(new Set(first.message.calls?.map(({ id }) => id)).size).toBe(2);
    const second = await client[how]({ messages: answered(first) });
    expect(second.message).toEqual({ role: 'assistant', content: 'Both are at 21 °C.' });
    expect(second.thinking).toBe(['openai', 'gemini'].includes(dialect) ? undefined : reasoning);
    expect(client.server.requests.map(({ refused }) => refused)).toEqual([undefined, undefined]);
    expect(client.server.requests[1]?.body.messages[1]).toMatchObject(wantedBack[dialect] ?? {});
    expect(client.previews.join()).not.toContain('search twice');
  });

  test.each(dialects.filter((name) => name !== 'ollama'))('%s: overflow is named', async (dialect) => {
    const client = await connect({ dialect, contextTokens: 10 });
    await expect(client[how]()).rejects.toMatchObject({ kind: 'overflow' });
    expect(client.server.requests).toHaveLength(1);
  });

  test('an error under HTTP 200 is retried', async () => {
    const client = await connect({ dialect: 'openrouter' });
    client.server.queue({ error: { status: 502 } }, 'Hi');
    expect((await client[how]()).message.content).toBe('Hi');
  });

  test.each([
    ['cut off', { rawArgs: '{"domain":"lo' }, 'length', /cut off/],
    ['cut off before its arguments', { rawArgs: '' }, 'length', /cut off/],
    ['not JSON', { rawArgs: '{domain: light}' }, undefined, /not well formed/],
    ['a list', { rawArgs: '[1]' }, undefined, /not well formed/],
    ['nameless', { name: '' }, undefined, /not well formed/],
  ])('a call that is %s is marked, and can be replayed', async (_, call, finish, defect) => {
    const client = await connect();
    client.server.queue({ calls: [{ name: 'call_service', ...call }], finish }, 'Sorry');
    const first = await client[how]();
    expect(first.message.calls?.[0]?.defect).toMatch(defect);
    expect((await client[how]({ messages: answered(first) })).message.content).toBe('Sorry');
  });

  test.each([
    ['', {}],
    ['null', {}],
    ['"{\\"a\\":1}"', { a: 1 }],
  ])('the arguments %j are an object', async (rawArgs, args) => {
    const client = await connect();
    client.server.queue({ calls: [{ name: 'search_entities', rawArgs }] });
    expect((await client[how]()).message.calls).toEqual([
      { id: expect.any(String), name: 'search_entities', args },
    ]);
  });

  test('ids that repeat, within an answer or across answers, are replaced', async () => {
    const client = await connect();
    const calls = twoCalls.calls.map((call) => ({ ...call, id: 'call_0' }));
    client.server.queue({ calls }, { calls });
    const first = await client[how]();
    const second = await client[how]({ messages: answered(first) });
    const ids = [first, second].flatMap(({ message }) => message.calls?.map(({ id }) => id));
    expect(new Set(ids).size).toBe(4);
  });
});

test.each([
  ['deepseek', 'openai'],
  ['gemini', 'deepseek'],
  ['glm', 'gemini'],
] as const)('a turn that %s began is finished by %s', async (dialect, other) => {
  const fallback = await serve({ dialect: other, script: () => 'Done' });
  const { server, ask } = await connect(
    { dialect },
    { FALLBACK_MODEL: 'spare', FALLBACK_BASE_URL: fallback.url },
  );
  server.queue(twoCalls, { error: { status: 402 } });
  const second = await ask({ messages: answered(await ask()) });
  expect(second.route).toMatchObject({ model: 'spare', hasFallback: true });
  expect(fallback.requests.at(-1)?.raw).not.toMatch(new RegExp(`${reasoning}|${SIGNATURE}`));
});

test('plain JSON in answer to a stream request', async () => {
  const { server, stream } = await connect({ streaming: 'ignored' });
  server.queue({ ...twoCalls, text: 'Looking' });
  expect((await stream()).message).toMatchObject({ content: 'Looking', calls: twoCalls.calls });
});

test('a server that refuses stream_options is asked without them from then on', async () => {
  const { server, stream } = await connect({ streaming: 'no-options', script: () => 'Hi' });
  await stream();
  expect((await stream()).usage.input).toBeGreaterThan(0);
  expect(server.requests.map(({ body }) => 'stream_options' in body)).toEqual([true, false, false]);
});

test('a model that wants max_completion_tokens gets it', async () => {
  const { server, ask } = await connect();
  server.queue({ error: { status: 400, message: "Use 'max_completion_tokens' instead." } }, 'Hi');
  await ask({ maxTokens: 50 });
  expect(server.requests[1]?.body.max_completion_tokens).toBe(50);
  expect(server.requests[1]?.body.max_tokens).toBeUndefined();
});

test('a damaged history is repaired before it is sent', async () => {
  const { server, ask } = await connect({ script: () => 'Hi' });
  await ask({
    messages: [
      { role: 'system', content: 'One' },
      { role: 'tool', callId: 'trimmed', content: 'orphan' },
      ...hello,
      { role: 'assistant', content: '', calls: [{ id: 'lost', name: 'call_service', args: {} }] },
      { role: 'system', content: 'Two' },
      { role: 'user', content: `cut ${'😀'.slice(0, 1)}` },
    ],
  });
  const [request] = server.requests;
  expect(request?.body.messages.map(({ role }) => role)).toEqual([
    'system',
    'user',
    'assistant',
    'tool',
    'user',
  ]);
  expect(request).toMatchObject({ system: 'One\n\nTwo', user: 'cut \ufffd' });
});

test('a call is required where the server can be told so, and asked for plainly elsewhere', async () => {
  const choices = async (dialect: DialectName) => {
    const { server, ask } = await connect({ dialect, script: () => callTool('search_entities') });
    await ask({ mustCall: true });
    await ask({ mustCall: true });
    return server.requests.map(({ body }) => body.tool_choice);
  };
  expect(await choices('openai')).toEqual(['required', 'required']);
  expect(await choices('glm')).toEqual(['required', undefined, undefined]);
});
