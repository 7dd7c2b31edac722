import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, it } from 'vitest';
import { type HomeCase, readCases } from '../../../cli/eval/home-cases.ts';
import { mentions, score } from '../../../cli/eval/home-score.ts';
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
  { source: 'right', language: 'zh-CN', text: '打开Pump，顺便告诉我Shed锁了吗', expect_changes: pumpOn },
  { source: 'passed', text: 'drain the cellar', expect_changes: pumpOn },
  { source: 'answer', text: 'is the pump on', kind: 'query', expect_yes_no: true },
  { source: 'action', text: 'loft fan on', expect_changes: pumpOn },
  {
    source: 'disputed',
    text: 'pump on',
    targets: ['switch.pump'],
    expect_changes: {},
    note: 'Some would act.',
  },
  { source: 'guess', text: 'turn on the wretched pump', expect_changes: pumpOn },
  { source: 'guess', text: 'turn on the wretched pump', expect_changes: {} },
].map((each, at) => JSON.stringify({ id: `c${at}`, home: 'shed', language: 'en', kind: 'control', ...each }));
mkdirSync(join(folder, 'homes'));
writeFileSync(join(folder, 'homes/shed.json'), JSON.stringify({ entities }));
writeFileSync(join(folder, 'cases.jsonl'), `\uFEFF${cases.join('\r\n')}\r\n\r\n`);

const row = (source: string, counts: object) => ({
  ...{ source, language: 'en', cases: 1, right: 0, passed_on: 0, wrong_answers: 0, wrong_actions: 0 },
  ...{ disputed: 0, right_guesses: 0, wrong_guesses: 0 },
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
    row('disputed', { disputed: 1 }),
    row('guess', { cases: 2, passed_on: 2, right_guesses: 1, wrong_guesses: 1 }),
    row('passed', { passed_on: 1 }),
    row('right', { cases: 2, right: 2 }),
    row('right', { language: 'zh-CN', right: 1 }),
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

type Values = Record<string, Record<string, unknown>>;
const START: Values = {
  'media_player.tv': { state: 'playing', volume_level: 0.5, is_volume_muted: false },
  'light.hall': { state: 'on', brightness: 100 },
  'script.wake': { state: 'on', last_triggered: null },
};

function verdictOf(expected: Partial<HomeCase>, changes: Values, reply = ''): string {
  const snapshots = (changed: Values) =>
    new Map(
      Object.entries(START).map(([id, values]) => {
        const { state, ...attributes } = { ...values, ...changed[id] };
        return [id, { state: String(state), attributes }];
      }),
    );
  const whole = { ...JSON.parse(cases[2] as string), expect_changes: undefined, targets: [], ...expected };
  return score(whole, {
    before: snapshots({}),
    after: snapshots(changes),
    reply,
    asked: false,
    unanswered: false,
  }).verdict;
}

it('lets a note excuse only what it describes', () => {
  const muting = {
    expect_changes: { 'media_player.tv': { attributes: { volume_level: 0 } } },
    note: 'Muting is scored as volume_level 0, not is_volume_muted.',
  };
  const muted = { 'media_player.tv': { is_volume_muted: true } };
  expect(verdictOf(muting, muted)).toBe('disputed');
  expect(verdictOf(muting, {})).toBe('wrong_answer');
  expect(verdictOf(muting, { 'media_player.tv': { volume_level: 1 } })).toBe('wrong_action');
  expect(verdictOf(muting, { 'media_player.tv': { state: 'off' } })).toBe('wrong_action');
  expect(verdictOf(muting, { ...muted, 'light.hall': { state: 'off' } })).toBe('wrong_action');
});

it('scores a relative change and a script on what they did', () => {
  const dimming: Partial<HomeCase> = {
    targets: ['light.hall'],
    expect_direction: { 'light.hall': { brightness: 'down' } },
  };
  expect(verdictOf(dimming, { 'light.hall': { brightness: 50 } })).toBe('right');
  expect(verdictOf(dimming, { 'light.hall': { brightness: 150 } })).toBe('wrong_action');
  expect(verdictOf(dimming, { 'light.hall': { state: 'off', brightness: null } })).toBe('wrong_action');
  const louder = { targets: ['media_player.tv'], slots: { volume_step: 20 } };
  expect(verdictOf(louder, { 'media_player.tv': { volume_level: 0.7 } })).toBe('right');
  expect(verdictOf(louder, { 'media_player.tv': { volume_level: 0.6 } })).toBe('wrong_action');
  expect(verdictOf({ targets: ['script.wake'] }, { 'script.wake': { last_triggered: 'now' } })).toBe('right');
  expect(verdictOf({ targets: ['script.wake'] }, { 'script.wake': { state: 'off' } })).toBe('wrong_answer');
});

it('takes only a real question as a clarification', () => {
  const unclear = { expect_changes: {}, no_change_reason: 'needs_clarification' };
  expect(verdictOf(unclear, {}, 'Which light do you mean?')).toBe('right');
  expect(verdictOf(unclear, {}, 'Done. Anything else?')).toBe('wrong_answer');
});
