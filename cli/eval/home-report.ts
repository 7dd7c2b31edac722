import type { CaseResult, HomeCase, Verdict } from './home-cases.ts';

export interface Scored extends CaseResult {
  expected: HomeCase;
}

export interface Totals {
  source: string;
  language: string;
  cases: number;
  right: number;
  passed_on: number;
  wrong_answers: number;
  wrong_actions: number;
  disputed: number;
  /** Among those passed on: one tap on the guess did what was expected, or would not have. */
  right_guesses: number;
  wrong_guesses: number;
}

function grouped(scored: Scored[], keyOf: (expected: HomeCase) => string): Scored[][] {
  const keys = [...new Set(scored.map(({ expected }) => keyOf(expected)))].sort();
  return keys.map((key) => scored.filter(({ expected }) => keyOf(expected) === key));
}

const bySource = (scored: Scored[]): Scored[][] =>
  grouped(scored, ({ source, language }) => `${source} ${language}`);
const byGroup = (scored: Scored[]): Scored[][] => grouped(scored, ({ group, id }) => group ?? id);
const count = (scored: Scored[], verdict: Verdict): number =>
  scored.filter((each) => each.verdict === verdict).length;
const mean = (values: number[]): number => values.reduce((a, b) => a + b, 0) / (values.length || 1);
const share = (scored: Scored[]): number => count(scored, 'right') / scored.length;
const percent = (part: number): string => `${(100 * part).toFixed(1)}%`;

function totalsOf(scored: Scored[]): Totals {
  return {
    source: scored[0]?.expected.source ?? '',
    language: scored[0]?.expected.language ?? '',
    cases: scored.length,
    right: count(scored, 'right'),
    passed_on: scored.filter(({ passedOn }) => passedOn).length,
    wrong_answers: count(scored, 'wrong_answer'),
    wrong_actions: count(scored, 'wrong_action'),
    disputed: count(scored, 'disputed'),
    right_guesses: count(scored, 'right_guess'),
    wrong_guesses: count(scored, 'wrong_guess'),
  };
}

export function totals(scored: Scored[]): Totals[] {
  return bySource(scored).map(totalsOf);
}

function table(rows: (string | number)[][]): string {
  const widths = (rows[0] ?? []).map((_, at) => Math.max(...rows.map((row) => String(row[at]).length)));
  const cell = (value: string | number, at: number): string =>
    String(value)[at === 0 ? 'padEnd' : 'padStart'](widths[at] ?? 0);
  return rows.map((row) => row.map(cell).join('  ')).join('\n');
}

export function summaryTable(scored: Scored[]): string {
  const heading = [
    'source',
    'language',
    'cases',
    'right',
    'by case',
    'by group',
    'passed on',
    'right guesses',
    'wrong guesses',
    'wrong answers',
    'wrong actions',
    'disputed',
  ];
  const rows = bySource(scored).map((part) => {
    const { source, language, cases, right, ...rest } = totalsOf(part);
    const shares = [percent(share(part)), percent(mean(byGroup(part).map(share)))];
    const guesses = [rest.passed_on, rest.right_guesses, rest.wrong_guesses];
    return [
      source,
      language,
      cases,
      right,
      ...shares,
      ...guesses,
      rest.wrong_answers,
      rest.wrong_actions,
      rest.disputed,
    ];
  });
  return table([heading, ...rows]);
}

/** Means per case. */
export function costTable(scored: Scored[]): string {
  const heading = [
    'source',
    'language',
    'model calls',
    'input tokens',
    'output tokens',
    'cached tokens',
    'ms',
  ];
  const rows = bySource(scored).map((part) => {
    const { source, language } = totalsOf(part);
    const means = (['inputTokens', 'outputTokens', 'cachedTokens', 'ms'] as const).map((key) =>
      Math.round(mean(part.map((each) => each[key]))),
    );
    return [source, language, mean(part.map(({ modelCalls }) => modelCalls)).toFixed(2), ...means];
  });
  return `Per case:\n${table([heading, ...rows])}`;
}

export function groupTable(scored: Scored[]): string {
  const rows = byGroup(scored).map((part) => [
    part[0]?.expected.group ?? part[0]?.id ?? '',
    part.length,
    count(part, 'right'),
  ]);
  return table([['group', 'cases', 'right'], ...rows]);
}

export function failureList(scored: Scored[]): string {
  return scored
    .filter(({ verdict }) => verdict !== 'right')
    .map(({ verdict, id, expected, calls, reply, cause }) =>
      [
        `${verdict} ${id}: ${expected.text}`,
        ...calls,
        reply.replaceAll('\n', ' '),
        ...(cause ? [cause] : []),
      ].join('\n    '),
    )
    .join('\n');
}

const BAR = 30;

/** Redrawn in place on a terminal; elsewhere, a line for each tenth. */
export function showProgress(done: number, total: number): void {
  const filled = Math.floor((BAR * done) / total);
  const bar = `[${'#'.repeat(filled).padEnd(BAR, '.')}] ${done}/${total}`;
  if (process.stderr.isTTY) process.stderr.write(`\r${bar}${done === total ? '\n' : ''}`);
  else if (Math.floor((10 * done) / total) > Math.floor((10 * (done - 1)) / total)) console.error(bar);
}
