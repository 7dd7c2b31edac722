import { afterAll, beforeAll, beforeEach, expect, test, vi } from 'vitest';
import { MINUTE } from '../../../core/clock.ts';
import { type ApiClient, startApi, TOKEN } from '../../support/api.ts';
import type { Household } from '../../support/household.ts';
import { callTool } from '../../support/model/index.ts';
import { startWeb } from '../../support/web.ts';

const web = await startWeb({
  '/pumps': { title: 'Heat pumps', text: 'A pump gives three units of heat for one.' },
});
let house: Household;
let api: ApiClient;
beforeAll(async () => {
  ({ house, api } = await startApi({ env: { ...web.env, VISION_MODEL: 'seer' } }));
});
beforeEach(() => house.reset());
afterAll(() => Promise.all([house.close(), web.close()]));

const PNG =
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==';
const post = (path: string, init: RequestInit = {}) =>
  fetch(`${api.url}/api/v1/reasoning/sessions${path}`, {
    method: 'POST',
    ...init,
    headers: { authorization: `Bearer ${TOKEN}`, ...init.headers },
  });

async function askedWhich(options = ['Jazz', 'Rock', '1']) {
  const session = await api.session();
  house.model.queue(
    callTool('ask_user', { question: 'Which kind?', options }),
    ({ user }) => `Heard ${user.split('\n')[0]?.match(/Jazz|Rock|folk|^1$/)?.[0]}`,
  );
  return { session, asked: await session.run('suggest something for my party') };
}

test.each([
  ['no body', {}],
  ['an empty body labelled as JSON', { headers: { 'content-type': 'application/json' } }],
  ['null metadata', { body: '{"metadata": null}' }],
  [
    'JSON labelled as a form',
    { body: '{}', headers: { 'content-type': 'application/x-www-form-urlencoded' } },
  ],
])('a session starts with %s', async (_, init) => {
  expect(await (await post('', init)).json()).toEqual({ session_id: expect.any(String) });
});

test('a session keeps its metadata, and is named after its first message', async () => {
  const { session_id: id } = await api.call('createSession', { body: { metadata: { app: '家' } } });
  await api.call('run', { id, body: { user_input: '/help' } });
  expect((await api.call('listSessions')).sessions[0]).toMatchObject({
    metadata: { app: '家' },
    title: '/help',
  });
});

test('a question about the home is answered from its data, with no model', async () => {
  const session = await api.session();
  const { status, result } = await session.run({ user_input: '查一下家里的温度', model: null, images: null });
  expect(status).toBe('completed');
  expect(result.summary).toMatch(/°C/);
  expect(result.data_execution_mode).toMatch(/query|group-analysis/);
  expect(result.llm_route).toBeUndefined();
  const { events } = await api.call('sessionTrace', { id: session.id });
  expect(events.map(({ type }) => type)).toEqual(
    expect.arrayContaining([
      'intent_parsed',
      'mcp_call_requested',
      'mcp_call_completed',
      'session_completed',
    ]),
  );
});

test("the model's answer comes as plain text and as Markdown, with its route", async () => {
  house.model.queue('A **fine** day.');
  const session = await api.session();
  expect((await session.run('tell me a story')).result).toMatchObject({
    summary: 'A fine day.',
    markdown: 'A **fine** day.',
    llm_route: { model: house.env.OPENAI_MODEL, has_fallback: false },
  });
  const { events } = await api.call('sessionTrace', { id: session.id });
  expect(events.map(({ type }) => type)).toEqual(
    expect.arrayContaining(['llm_prompt_sent', 'llm_response_received']),
  );
});

test('a run without input repeats the pending clarification; clarify, then run, continues', async () => {
  const { session, asked } = await askedWhich();
  expect(asked).toMatchObject({
    status: 'waiting_clarification',
    clarification: { question: 'Which kind?' },
  });
  expect(await session.run()).toEqual(asked);
  await session.clarify('rock');
  expect(await session.run()).toMatchObject({ status: 'completed', result: { summary: 'Heard Rock' } });
  expect(house.model.requests).toHaveLength(2);
  await expect(session.clarify('Jazz')).rejects.toThrow(/^409/);
});

test('a message under an unknown name is refused, and not answered with the last result', async () => {
  const { session } = await askedWhich();
  await expect(session.run({ message: 'Jazz' })).rejects.toThrow(/^400.*user_input/s);
});

test.each([
  [2, 'Heard Rock'],
  ['２', 'Heard Rock'],
  [1, 'Heard 1'],
  ['some folk', 'Heard folk'],
])('the answer %j is understood', async (answer, summary) => {
  const { session } = await askedWhich();
  expect((await session.clarify(answer)).result.summary).toBe(summary);
});

test('a button is tapped, and the reloaded chat shows its label and no spent buttons', async () => {
  const { session, asked } = await askedWhich();
  await session.run({ button: asked.result.buttons[0]?.[0]?.data });
  const { messages, running } = await api.call('listMessages', { id: session.id });
  expect(messages.map(({ role, text, buttons }) => [role, text, buttons.length])).toEqual([
    ['user', 'suggest something for my party', 0],
    ['assistant', 'Which kind?', 0],
    ['user', 'Jazz', 0],
    ['assistant', 'Heard Jazz', 0],
  ]);
  expect(running).toEqual([]);
  await expect(session.run({ button: 'q:other:approve' })).rejects.toThrow(/^400 button/);
});

test.each([
  ['clarify', { answer: 'approve' }, 'unlocked'],
  ['clarify', { answer: 'yes please' }, 'unlocked'],
  ['clarify', { answer: false }, 'locked'],
  ['resume', { approved: true }, 'unlocked'],
  ['resume', { decision: 'reject' }, 'locked'],
] as const)('an approval is answered by %s %j', async (route, body, state) => {
  const session = await api.session();
  const asked = await session.run('unlock the front door');
  expect(asked).toMatchObject({ status: 'waiting_approval', clarification: { kind: 'approval' } });
  expect(await api.call('resume', { id: session.id })).toEqual(asked);
  expect(house.state('lock.front_door')).toBe('locked');
  expect((await api.call(route, { id: session.id, body })).status).toBe('completed');
  await expect.poll(() => house.state('lock.front_door')).toBe(state);
});

test('tool_approval holds a call that the rules allow, and cancel withdraws it', async () => {
  const session = await api.session();
  const before = house.state('light.kitchen_light');
  const asked = await session.run({
    user_input: `turn ${before === 'on' ? 'off' : 'on'} the kitchen light`,
    tool_approval: true,
  });
  expect(asked.status).toBe('waiting_approval');
  expect((await api.call('cancel', { id: session.id })).cancelled).toBe(true);
  expect((await session.run()).clarification).toBeUndefined();
  await session.run({ button: asked.result.buttons[0]?.[0]?.data });
  expect(house.state('light.kitchen_light')).toBe(before);
  expect((await api.call('cancel', { id: session.id })).cancelled).toBe(false);
});

test('a deep run agrees its plan, then waits for the report', async () => {
  const parts = {
    plan: '{"searches": ["pump"]}',
    write: 'A pump suits you [1].',
    check: '{"verdict": "pass"}',
  };
  house.model.script(({ system }) => parts[/^You (\w+)/.exec(system)?.[1] as keyof typeof parts]);
  const session = await api.session();
  expect((await session.run({ user_input: 'heat pumps', search_mode: 'deep' })).status).toBe(
    'waiting_clarification',
  );
  await session.clarify(1);
  expect(await session.run()).toMatchObject({
    status: 'completed',
    result: { summary: expect.stringMatching(/^A pump suits you/) },
  });
});

test('a run that the model fails says so, and so does its trace', async () => {
  house.model.queue({ error: { status: 400 } });
  const session = await api.session();
  expect(await session.run('tell me a story')).toMatchObject({
    status: 'failed',
    result: { summary: expect.stringMatching(/\w/) },
  });
  expect((await api.call('sessionTrace', { id: session.id })).events.at(-1)?.type).toBe('session_failed');
});

test('cancel ends a run that waits for the model', async () => {
  house.model.queue({ hang: true });
  const session = await api.session();
  const running = session.run('tell me a story');
  await expect.poll(() => house.model.requests.length).toBe(1);
  await api.call('cancel', { id: session.id });
  expect(await running).toMatchObject({ status: 'failed', cancelled: true, result: { summary: 'Stopped.' } });
});

test('a stop leaves one line in the chat, in the language of what was stopped', async () => {
  house.model.queue({ hang: true });
  const { id, run } = await api.session();
  await api.call('sendMessage', { id, body: { user_input: '讲一个故事' } });
  await expect.poll(() => house.model.requests.length).toBe(1);
  expect((await run('/stop')).result.summary).toBe('已停止。');
  await api.call('cancel', { id });
  const { messages } = await api.call('listMessages', { id });
  expect(messages.map(({ text }) => text)).toEqual(['讲一个故事', '已停止。']);
});

test('an image reaches the model and can be fetched again; an address is never followed', async () => {
  house.model.queue('A dot.');
  const session = await api.session();
  await session.run({ user_input: 'what is this?', images: [PNG] });
  expect(JSON.stringify(house.model.requests[0]?.body)).toContain(`data:image/png;base64,${PNG}`);
  const [file] = (await api.call('listMessages', { id: session.id })).messages[0]?.files ?? [];
  const response = await api.raw('getFile', { id: file?.id });
  expect(response.headers.get('content-type')).toBe('image/png');
  expect(Buffer.from(await response.arrayBuffer()).toString('base64')).toBe(PNG);
  await expect(session.run({ images: [`${api.url}/a.png`] })).rejects.toThrow(/^400 images.0/);
});

test('the selected node is what "it" means', async () => {
  const session = await api.session();
  const selection = { kind: 'entity', id: 'light.kitchen_light', name: 'Kitchen light' };
  for (const state of ['on', 'off']) {
    await session.run({ user_input: `turn it ${state}`, selection });
    expect(house.state(selection.id)).toBe(state);
  }
});

test.each([
  ['turn on the bathroom fan', 'turn it off'],
  ['打开卫生间的风扇', '把它关掉'],
])('after "%s", "%s" leaves the selection alone until it is picked again', async (other, off) => {
  const session = await api.session();
  const selection = { kind: 'entity', id: 'light.kitchen_light', name: 'Kitchen light', at: 1 };
  const states = () => [house.state(selection.id), house.state('fan.bathroom_fan')];
  await session.run({ user_input: 'turn it on', selection });
  await session.run({ user_input: other, selection });
  expect(states()).toEqual(['on', 'on']);
  await session.run({ user_input: off, selection });
  expect(states()).toEqual(['on', 'off']);

  house.model.queue('Ask me another.');
  await session.run({ user_input: 'tell me a joke about it', selection });
  expect(house.model.requests.at(-1)?.raw).toContain('The selection is older');
  await session.run({ user_input: off, selection: { ...selection, at: 2 } });
  expect(states()).toEqual(['off', 'off']);
});

test('a plan is about the selection too', async () => {
  const session = await api.session();
  const selection = { kind: 'entity', id: 'light.kitchen_light', name: 'Kitchen light' };
  await session.run('turn on the bathroom fan');
  const { result } = await session.run({ user_input: 'turn it on in 50 minutes', selection });
  expect(result.summary).toContain('Kitchen Light');
  for (const { id } of (await api.call('listPlans')).plans) await api.call('cancelPlan', { id });
});

test("other clients' sessions do not crowd out those of one origin", async () => {
  const { session_id } = await api.call('createSession', { body: { metadata: { origin: 'panel' } } });
  await house.sql(
    "insert into api_sessions (id, metadata) select 'crowd' || n, '{}' from generate_series(1, 50) n",
  );
  expect((await api.call('listSessions', { query: { origin: 'panel' } })).sessions).toMatchObject([
    { session_id },
  ]);
});

test('the stream carries a preview, trace events, the answer and a later reminder', async () => {
  const session = await api.session();
  const { events, close } = await api.listen('streamSession', { id: session.id, query: { after: 0 } });
  const types = () => events.map(({ type }) => type);
  const texts = () => events.flatMap((event) => (event.type === 'message' ? [event.message.text] : []));
  const previewed = vi.waitUntil(
    () => events.some((event) => event.type === 'progress' && event.preview),
    30_000,
  );
  house.model.queue({ text: 'Once upon a time.', midStream: previewed });
  const { turn_id } = await api.call('sendMessage', {
    id: session.id,
    body: { user_input: 'tell me a story' },
  });
  await expect.poll(() => events.at(-1)).toEqual({ type: 'turn_ended', turn_id });
  expect(types()).toEqual(expect.arrayContaining(['llm_prompt_sent', 'session_completed']));
  expect(texts()).toEqual(['Once upon a time.']);

  await session.run('remind me in 2 minutes to stir the soup');
  house.clock.advance(2 * MINUTE);
  await expect.poll(() => texts().slice(2)).toEqual([expect.stringContaining('stir the soup')]);
  close();

  const late = await api.listen('sessionEvents', { id: session.id });
  await expect.poll(() => late.events.filter(({ type }) => type === 'message').length).toBe(3);
  expect(late.events.map(({ type }) => type)).toContain('llm_response_received');
  late.close();
});

test.each(['run', 'clarify', 'resume', 'cancel', 'streamSession', 'sessionTrace', 'listMessages'] as const)(
  '%s of an unknown session is a 404',
  async (route) => {
    const body = route === 'clarify' ? { answer: 'x' } : undefined;
    await expect(api.call(route, { id: 'no\0ne', body })).rejects.toThrow('404 There is no such session.');
  },
);

test.each([
  ['{}', /^user_input: Send a message first/],
  ['{"user_input": ', /not valid JSON/],
  ['[]', /JSON object/],
  ['{"user_input": 5}', /^user_input/],
  ['{"user_input": "hi", "search_mode": "fast"}', /^search_mode.*agent/],
  [JSON.stringify({ user_input: 'x'.repeat(16_001) }), /^user_input.*16000/],
])('bad input %# names its cause', async (body, message) => {
  const response = await post(`/${(await api.session()).id}/run`, { body });
  expect([response.status, await response.json()]).toMatchObject([
    400,
    { error: 'bad_request', message: expect.stringMatching(message) },
  ]);
});
