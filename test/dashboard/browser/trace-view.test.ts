import { expect, test } from 'vitest';
import { compareArguments, isChanged, isNotable } from '../../../dashboard/ui/pages/turn/differences.ts';
import { linesOf, spansOf } from '../../../dashboard/ui/pages/turn/spans.ts';
import { answerIn, promptIn } from '../../../dashboard/ui/pages/turn/wire.ts';

const outline = (events) =>
  linesOf(spansOf(events)).map(({ span, depth }) => `${'  '.repeat(depth)}${span.kind} ${span.name}`);
const node = (name, at, ms) => ({ type: 'node_completed', node: name, at, ms });

test('nests calls under the node that was running, and keeps instant nodes side by side', () => {
  expect(
    outline([
      { type: 'session_started', at: 0, attempt: 1 },
      node('transcribe', 40, 40),
      { type: 'resolver_step', step: 'parse_intent', at: 41, ms: 0.4 },
      node('first_look', 41, 41),
      node('retrieve_memories', 41, 0.2),
      { type: 'llm_prompt_sent', id: 'a', model: 'm', at: 42 },
      { type: 'llm_response_received', id: 'a', at: 500, ms: 458 },
      node('agent', 500, 459),
      { type: 'mcp_call_requested', callId: 'c', tool: 'find', at: 500 },
      node('gate', 500, 0.3),
      { type: 'mcp_call_completed', callId: 'c', tool: 'find', at: 520, ms: 20 },
      node('tools', 520, 20),
      { type: 'session_completed', at: 521, ms: 521 },
    ]),
  ).toEqual([
    'node first_look',
    '  node transcribe',
    '  node parse_intent',
    'node retrieve_memories',
    'node agent',
    '  model m',
    'node gate',
    '  policy find',
    'node tools',
    '  tool find',
  ]);
});

test('keeps apart two calls to which a model gave the same id', () => {
  const call = (tool, at) => [
    { type: 'mcp_call_requested', callId: 'c', tool, at },
    { type: 'mcp_call_completed', callId: 'c', tool, at, ms: 0 },
  ];
  const pairs = spansOf([...call('one', 1), ...call('two', 2)])
    .filter(({ kind }) => kind === 'tool')
    .map(({ call }) => [call.requested.tool, call.completed.tool]);
  expect(pairs).toEqual([
    ['one', 'one'],
    ['two', 'two'],
  ]);
});

test('marks changed types and dropped fields, and does not make much of a wrapped id or a default', () => {
  const rows = compareArguments('{"id":"a","data":{"level":"80"},"junk":null,"same":1}', {
    id: ['a'],
    data: { level: 80 },
    same: 1,
    limit: 20,
  });
  expect(rows.filter(isChanged).map(({ path }) => path)).toEqual(['id', 'data.level', 'junk', 'limit']);
  expect(rows.filter(isNotable)).toEqual([
    { path: 'data.level', before: '"80"', after: '80' },
    { path: 'junk', before: 'null', after: undefined },
  ]);
});

test('reads wire traffic of any shape', () => {
  expect(answerIn({ choices: [{ message: { content: 'Hi' } }] })?.text).toBe('Hi');
  expect(answerIn('<html>Bad gateway</html>')).toBeUndefined();
  const content = [{ type: 'text', text: 'Look' }, { type: 'image_url' }];
  expect(promptIn({ messages: [null, { role: 'user', content }] })).toEqual([
    { role: 'user', text: 'Look\n[image_url]', calls: [] },
  ]);
});

test('a model call that has not ended lasts until now, while the turn runs', () => {
  const events = [{ type: 'llm_prompt_sent' as const, id: 'a', model: 'm', url: '', bytes: 1, at: 100 }];
  expect([350, 900, undefined].map((now) => spansOf(events, now)[0]?.ms)).toEqual([250, 800, 0]);
});
