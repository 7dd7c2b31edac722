import { appendFileSync, existsSync } from 'node:fs';
import { z } from 'zod';
import { SetupError } from '../../core/errors.ts';
import { parseLine, readLines, readRows } from './json-lines.ts';

const state = z.object({
  state: z.union([z.string(), z.number()]).transform(String).optional(),
  attributes: z.record(z.string(), z.unknown()).default({}),
});
const states = z.record(z.string(), state);

const homeCase = z.object({
  id: z.string(),
  source: z.string(),
  home: z.string().regex(/^[\w-][\w.-]*$/, 'expected the name of a file in homes/'),
  language: z.string(),
  text: z.string(),
  group: z.string().nullish(),
  kind: z.enum(['control', 'query']),
  speaker_area: z.string().nullish(),
  now: z.string().nullish(),
  setup: states.nullish(),
  targets: z.array(z.string()).default([]),
  expect_changes: states.nullish(),
  /** By entity id, further states that count as the expected one. */
  accept_states: z.record(z.string(), z.array(z.string())).nullish(),
  expect_direction: z.record(z.string(), z.record(z.string(), z.enum(['up', 'down']))).nullish(),
  candidates: z.array(z.string()).nullish(),
  ignore_changes: z.record(z.string(), z.array(z.string())).nullish(),
  /** `needs_clarification` must ask which. `needs_question` may also offer a guess. */
  no_change_reason: z.string().nullish(),
  expect_answer_any: z.array(z.coerce.string()).nullish(),
  expect_answer_all: z.array(z.coerce.string()).nullish(),
  /** It must save an automation. */
  expect_automation: z.boolean().nullish(),
  expect_count: z.number().nullish(),
  expect_yes_no: z.boolean().nullish(),
  slots: z.record(z.string(), z.unknown()).nullish(),
  note: z.string().nullish(),
});
export type HomeCase = z.output<typeof homeCase>;

const verdicts = [
  'right',
  'right_guess',
  'wrong_guess',
  'passed_on',
  'wrong_answer',
  'wrong_action',
  'disputed',
] as const;
export type Verdict = (typeof verdicts)[number];

const caseResult = z.object({
  id: z.string(),
  verdict: z.enum(verdicts),
  /** The resolver did not take it. With a model, the verdict is the model's. */
  passedOn: z.boolean(),
  cause: z.string().optional(),
  reply: z.string(),
  /** Each tool call, as it was made. */
  calls: z.array(z.string()).default([]),
  ms: z.number(),
  modelCalls: z.number(),
  inputTokens: z.number(),
  outputTokens: z.number(),
  cachedTokens: z.number(),
});
export type CaseResult = z.output<typeof caseResult>;

export function readCases(path: string): HomeCase[] {
  const ids = new Set<string>();
  return readRows(path, homeCase, ({ id }) => {
    if (ids.has(id)) throw new Error(`the id "${id}" is used twice`);
    ids.add(id);
  });
}

/** The results of an earlier run. A line that was cut off when it was interrupted is run again. */
export function readResults(path: string): CaseResult[] {
  const lines = existsSync(path) ? readLines(path).filter((line) => line.trim()) : [];
  const results = lines.flatMap((line) => {
    try {
      return [parseLine(line, caseResult)];
    } catch {
      return [];
    }
  });
  if (results.length === 0 && lines.length > 0) throw new SetupError(`${path} is not a results file.`);
  return results;
}

export function appendResult(path: string, result: CaseResult): void {
  appendFileSync(path, `\n${JSON.stringify(result)}`);
}
