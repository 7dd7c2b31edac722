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
