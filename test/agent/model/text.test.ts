import { expect, test } from 'vitest';
import { connect } from './setup.ts';

async function read(text: string, finish?: string) {
  const { server, stream, previews } = await connect();
  server.queue({ text, finish, chunkChars: 1 });
  const response = await stream();
  // Whatever was shown on the way is the start of the answer.
  expect(previews.filter((preview) => !response.message.content.startsWith(preview))).toEqual([]);
  return { ...response, previews };
}

test.each([
  ['<think>secret</think>It is 21 °C.', 'It is 21 °C.', 'secret'],
  ['<thinking>one</thinking>\n好的<THINK>two</THINK>。', '好的。', 'one\n\ntwo'],
  ['Yes. <thinking>never closed', 'Yes.', 'never closed'],
  ['<think>\n\n</think>\n\n3 < 4 and <b>', '3 < 4 and <b>', undefined],
  ['<think>plan</think>Answer</think>', 'Answer', 'plan'],
  ['<think>plan</think>\n<response> It is on. </response>', 'It is on.', 'plan'],
  ['<answer>\nIt is on.\n</answer>', 'It is on.', undefined],
  ['<thought>plan</thought><final>It is on.</final>', 'It is on.', 'plan'],
  ['<think>plan<final>It is on.</final>', 'It is on.', 'plan'],
  ['<|channel>thought\nplan<channel|>It is on.', 'It is on.', 'plan'],
  ['[THINK]plan[/THINK]It is on.', 'It is on.', 'plan'],
  ['◁think▷plan◁/think▷It is on.', 'It is on.', 'plan'],
  ['<seed:think>plan</seed:think>It is on.', 'It is on.', 'plan'],
  [
    '<|channel|>analysis<|message|>plan<|end|><|start|>assistant<|channel|>final<|message|>It is on.<|return|>',
    'It is on.',
    'plan',
  ],
  ['Send `<response>1</response>` back.', 'Send `<response>1</response>` back.', undefined],
  ['<think><tool_call>{"name":"call_service"}</tool_call></think>No.', 'No.', expect.any(String)],
])('reasoning leaves %j', async (text, content, thinking) => {
  const response = await read(text);
  expect(response.message).toEqual({ role: 'assistant', content });
  expect(response.thinking).toEqual(thinking);
});

test('previews wait for the closing tag once a template is known to supply the opening one', async () => {
  const { ask, stream, previews } = await connect({
    script: () => ({ text: 'secret</think>Hi', chunkChars: 1 }),
  });
  expect(await ask()).toMatchObject({ message: { content: 'Hi' }, thinking: 'secret' });
  await stream();
  expect(previews).toEqual(['H', 'Hi']);
});

const json = '{"name": "search_entities", "arguments": {"keyword": "a}b"}}';
const args = '{"keyword": "a}b"}';
const dsml =
  '<｜DSML｜invoke name="search_entities">\n<｜DSML｜parameter name="keyword" string="true">a}b</｜DSML｜parameter>\n</｜DSML｜invoke>';
const call = { id: expect.any(String), name: 'search_entities', args: { keyword: 'a}b' } };

test.each([
  [`<tool_call>\n${json}\n</tool_call>`, 1],
  [`<tool_call>[${json}, ${json}]</tool_call>`, 2],
  [`<tool_call>${json}\n${json}</tool_call>`, 2],
  [`<tool_call>${json}</tool_call>\n<tool_call>${json}`, 2],
  [`<thinking>unclosed plan\n<tool_call>${json}</tool_call>`, 1],
  [`\`\`\`json\n${json}\n\`\`\``, 1],
  [`\`\`\`\n[${json}]\n\`\`\``, 1],
  [`${json}</tool_call>`, 1],
  [`[TOOL_CALLS][${json}]`, 1],
  ['{"name": "search_entities", "parameters": {"keyword": "a}b"}}', 1],
  ['{"type":"function","function":{"name":"search_entities","arguments":"{\\"keyword\\":\\"a}b\\"}"}}', 1],
  ['<tool_call>search_entities\n<arg_key>keyword</arg_key>\n<arg_value>a}b</arg_value>\n</tool_call>', 1],
  [
    '<tool_call><function=search_entities>\n<parameter=keyword>\na}b\n</parameter>\n</function></tool_call>',
    1,
  ],
  ['<function=search_entities>{"keyword": "a}b"}</function>', 1],
  [`<｜DSML｜tool_calls>\n${dsml}\n${dsml}\n</｜DSML｜tool_calls>`, 2],
  [`<｜DSML｜function_calls>${dsml}</｜DSML｜function_calls>`, 1],
  [`<minimax:tool_call>\n${dsml.replaceAll('｜DSML｜', '')}\n</minimax:tool_call>`, 1],
  [
    `<｜tool▁calls▁begin｜><｜tool▁call▁begin｜>search_entities<｜tool▁sep｜>${args}<｜tool▁call▁end｜><｜tool▁calls▁end｜>`,
    1,
  ],
  [
    `<｜tool▁call▁begin｜>function<｜tool▁sep｜>search_entities\n\`\`\`json\n${args}\n\`\`\`<｜tool▁call▁end｜>`,
    1,
  ],
  [
    `<|tool_calls_section_begin|><|tool_call_begin|>functions.search_entities:0<|tool_call_argument_begin|>${args}<|tool_call_end|><|tool_calls_section_end|>`,
    1,
  ],
  [`[TOOL_CALLS]search_entities[ARGS]${args}[TOOL_CALLS]search_entities${args}`, 2],
  ['<|tool_call>call:search_entities{keyword:<|"|>a}b<|"|>}<tool_call|>', 1],
  [
    `<|start|>assistant<|channel|>commentary to=functions.search_entities <|constrain|>json<|message|>${args}<|call|>`,
    1,
  ],
  ["<|tool_call_start|>[search_entities(keyword='a}b')]<|tool_call_end|>", 1],
])('a printed call becomes a real one: %j', async (text, count) => {
  const { message } = await read(`Let me look.\n${text}`);
  expect(message).toEqual({ role: 'assistant', content: 'Let me look.', calls: Array(count).fill(call) });
});

test.each([
  ['<tool_call>{"name": "call_service", "arguments": {"domain": "lo', undefined],
  ["<tool_call>{'name': 'call_service', 'arguments': {}}</tool_call>", undefined],
  ['```json\n{"name": "call_service", "arguments": {"domain": lock}}\n```', undefined],
  ['<tool_call>call_service<arg_key>domain</arg_key><arg_value>lock</arg_value>', undefined],
  ['<tool_call>{"name": "call_service", "arguments": {}}', 'length'],
  ['<minimax:tool_call><invoke name="call_service"><parameter name="domain">lock</parameter>', undefined],
  ['<|tool_call>call:call_service{domain:<|"|>lo', undefined],
])('a broken printed call is marked and hidden: %j', async (text, finish) => {
  const { message } = await read(text, finish);
  expect(message).toMatchObject({
    content: '',
    calls: [{ name: 'call_service', defect: expect.any(String) }],
  });
});

test.each([
  'Use this:\n```json\n{"name": "Kitchen", "state": "on"}\n```',
  'A template: {{ states("sun.sun") }} and a [link](http://example.com)',
  '```yaml\nalias: Night\n```\nThat is all.',
])('other text stays: %j', async (text) => {
  expect((await read(text)).message).toEqual({ role: 'assistant', content: text });
});

test('a call that was both made and printed runs once', async () => {
  const { server, ask } = await connect();
  server.queue({ text: json, calls: [{ name: call.name, args: call.args }] });
  expect((await ask()).message).toEqual({ role: 'assistant', content: '', calls: [call] });
});

test('tools are asked for again without reasoning when the server says so', async () => {
  const { server, ask } = await connect();
  const message =
    "Function tools with reasoning_effort are not supported for this model in /v1/chat/completions. To use function tools, use /v1/responses or set reasoning_effort to 'none'.";
  server.queue({ error: { status: 400, message } }, 'Hello.');
  expect((await ask()).message.content).toBe('Hello.');
  expect(server.requests.map(({ body }) => body.reasoning_effort)).toEqual([undefined, 'none']);
});

test("vLLM's wording of a full context is an overflow", async () => {
  const { server, ask } = await connect();
  const message = "You passed 4200 input tokens. However, the model's context length is only 4096 tokens.";
  server.queue({ error: { status: 400, message } });
  await expect(ask()).rejects.toMatchObject({ kind: 'overflow' });
});
