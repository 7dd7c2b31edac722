import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, it } from 'vitest';
import { readCases } from '../../../cli/eval/home-cases.ts';
import { mentions } from '../../../cli/eval/home-score.ts';
import { runHearth } from '../../support/hearth.ts';
import { callTool, startModel } from '../../support/model/index.ts';

const folder = mkdtempSync(join(tmpdir(), 'hearth-cases-'));
afterAll(() => rmSync(folder, { recursive: true }));

const entities = [
  { entity_id: 'fan.loft', name: 'Loft Fan', state: 'off' },
  { entity_id: 'switch.pump', name: 'Pump', state: 'off' },
  { entity_id: 'lock.shed', name: 'Shed', state: 'locked' },
];
const pumpOn = { 'switch.pump': { state: 'on' } };
const cases = [
  { source: 'right', text: 'unlock the shed', expect_changes: { 'lock.shed': { state: 'unlocked' } } },
  { source: 'right', text: 'is the pump on', kind: 'query', setup: pumpOn, expect_yes_no: true },
  { source: 'passed', text: 'drain the cellar', expect_changes: pumpOn },
  { source: 'answer', text: 'is the pump on', kind: 'query', expect_yes_no: true },
  { source: 'action', text: 'loft fan on', expect_changes: pumpOn },
  { source: 'disputed', text: 'pump on', expect_changes: {}, note: 'Disputed.' },
].map((each, at) => JSON.stringify({ id: `c${at}`, home: 'shed', language: 'en', kind: 'control', ...each }));
mkdirSync(join(folder, 'homes'));
writeFileSync(join(folder, 'homes/shed.json'), JSON.stringify({ entities }));
writeFileSync(join(folder, 'cases.jsonl'), `\uFEFF${cases.join('\r\n')}\r\n\r\n`);

const row = (source: string, counts: object) => ({
  ...{ source, language: 'en', cases: 1, right: 0, passed_on: 0, wrong_answers: 0, wrong_actions: 0 },
  ...counts,
});

it('tells each kind of result apart', async () => {
  const { stdout } = await runHearth(['eval', 'home', folder, '--json'], {
    HA_URL: 'http://127.0.0.1:1',
    HA_TOKEN: 'unused',
  });
  expect(JSON.parse(stdout).groups).toEqual([
    row('action', { wrong_actions: 1 }),
    row('answer', { wrong_answers: 1 }),
    row('disputed', {}),
    row('passed', { passed_on: 1 }),
    row('right', { cases: 2, right: 2 }),
  ]);
});

it('scores a model, reports its cost and resumes from a results file', async () => {
  const model = await startModel();
  model.queue(
    callTool('call_service', { domain: 'switch', service: 'turn_on', entity_id: 'switch.pump' }),
    'Draining.',
  );
  const args = ['eval', 'home', folder, '--source', 'passed', '--results', join(folder, 'results.jsonl')];
  const first = await runHearth(args, { ...model.env, HEARTH_RESOLVER: 'off' });
  await model.close();
  expect(first.stdout).toMatch(/100\.0%[\s\S]*model calls/);
  expect(JSON.parse(readFileSync(join(folder, 'results.jsonl'), 'utf8')).inputTokens).toBeGreaterThan(0);
  expect((await runHearth(args)).stdout).toBe(first.stdout);
});

it('names the line of a bad case', () => {
  writeFileSync(join(folder, 'bad.jsonl'), `${cases[0]}\n{"id": "x"}`);
  expect(() => readCases(join(folder, 'bad.jsonl'))).toThrow(/line 2: source/);
});

it('matches whole words only', () => {
  expect([
    mentions('None.', 'on'),
    mentions('15%', '1'),
    mentions('1.5 W', '1'),
    mentions('2.1', '1'),
  ]).not.toContain(true);
  expect([
    mentions('It is on.', 'on'),
    mentions('-43 dBm', '-43'),
    mentions('68°F', '68'),
    mentions('灯关着。', '关着'),
  ]).not.toContain(false);
});
