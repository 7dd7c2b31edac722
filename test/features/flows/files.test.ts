import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, it } from 'vitest';
import type { Flow } from '../../../features/flows/definition/flow.ts';
import { loadFlows } from '../../../features/flows/definition/load.ts';
import { outsideQuietHours } from '../../../features/flows/idle.ts';
import { csvOf } from '../../../features/flows/tools/csv.ts';
import { exampleFlow } from './example.ts';

const folder = mkdtempSync(join(tmpdir(), 'hearth-flows-'));
afterAll(() => rmSync(folder, { recursive: true }));

function load(content: string | Buffer) {
  writeFileSync(join(folder, 'weight.yaml'), content);
  return loadFlows([folder])[0] as Flow;
}

it.each([
  ['type: number', 'type: nubmer', /line 6: .*use number, text/],
  ['unit: kg', 'units: kg', /line 9: .*"units"/],
  ['min: 2', 'min: 500', /line 10: .*above max/],
  ["'log my weight'", "'log (my weight'", /line 3: .*Unterminated group/],
  ["'log my weight'", "'log (?<kilos>.+)'", /line 3: .*no field is named "kilos"/],
  ["'log my weight'", "'(log my weight)?'", /line 3: .*matches every message/],
  ["'{weight}' }", "'{wieght}' }", /line 17: .*no field is named "wieght"/],
  ["'{weight}' }", '{weight} }', /line 17: .*quotes/],
  ["'{weight}' }", "'{weight+1h}' }", /line 17: .*not a time/],
  ['log: weight', 'log: wieght', /line 16: .*this file's name.*weight/],
  ['zh: 记录体重', 'cn: 记录体重', /line 1: .*name the languages de, en, es, fr, zh/],
  ['[weight, 体重]', '[weight，体重]', /line 19: .*plain comma/],
  ["'log my weight'", '‘log my weight’', /line 3: .*straight quotes/],
  ['unit: kg', 'unit：kg', /line 9: .*English keyboard/],
  ['unit: kg', 'unit: *kg', /line 9: .*starts with \*/],
])('names the line and the cause when %s becomes %s', (from, to, error) => {
  expect(() => load(exampleFlow.replace(from, to))).toThrow(error);
});

it.each([
  ['as Notepad saves it', Buffer.from(`\ufeff${exampleFlow.replaceAll('\n', '\r\n')}`, 'utf16le')],
  ['with its code fence', `\`\`\`yaml\n${exampleFlow}\`\`\`\n`],
  ['with the no-break spaces of a web page', exampleFlow.replaceAll(' ', '\u00a0')],
  ['indented with full-width spaces', exampleFlow.replace(/^ {2}/gm, '\u3000')],
  ['with yes for true', exampleFlow.replace('true', 'yes')],
])('reads a file %s', (_name, saved) => {
  expect(load(saved)).toEqual(load(exampleFlow));
});

it('exports text as text, and negative numbers as numbers', () => {
  const values = ['=1+1', ' @x', '-2', -2, 'a;b', '头晕, "轻微"'];
  const records = values.map((note) => ({ id: '', at: new Date(0), fields: { note } }));
  const rows = csvOf(load(exampleFlow), records, 'Asia/Shanghai').toString().split('\r\n').slice(1, -1);
  expect(rows).toEqual(
    ["'=1+1", "' @x", "'-2", '-2', '"a;b"', '"头晕, ""轻微"""'].map((cell) => `1970-01-01 08:00,${cell}`),
  );
});

it.each([
  ['22:00-08:00', '2027-03-27T23:00Z', '2027-03-28T07:00Z'],
  ['22:00-08:00', '2027-03-27T08:00Z', '2027-03-27T08:00Z'],
  ['1:00-6:30', '2027-03-27T02:00Z', '2027-03-27T06:30Z'],
  ['off', '2027-03-27T23:00Z', '2027-03-27T23:00Z'],
])('with quiet hours %s in London, %s waits until %s', (hours, at, until) => {
  expect(outsideQuietHours(Date.parse(at), hours, 'Europe/London')).toBe(Date.parse(until));
});
