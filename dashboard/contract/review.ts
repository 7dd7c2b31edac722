import { z } from 'zod';
import { attentionReasons } from '../../core/attention.ts';
import { caseVerdicts } from '../../core/cases.ts';
import { stateChoice } from './ontology.ts';
import { done, id, type Route, time, timeParameter } from './route.ts';
import { replyStatus } from './sessions.ts';

const groupKey = z.object({
  reason: z.enum(attentionReasons),
  likeness: z.string().max(2000).describe('What its turns have in common'),
  firstAt: z.number().pipe(timeParameter),
  lastAt: z.number().pipe(timeParameter),
});
const group = groupKey.extend({
  count: z.number(),
  turnId: id.describe('The latest, which the other fields describe'),
  canPreview: z.boolean(),
  personName: z.string(),
  inputText: z.string(),
  replyText: z.string().describe('Plain text'),
  unread: z.string().optional().describe('The words of the message that the reply quotes'),
});
export type AttentionRow = z.infer<typeof group>;

const state = z.string().trim().min(1).max(255);
const device = z.object({
  id,
  before: state.optional().describe('Its state when the message is sent. As it is now, if absent'),
  changes: z.boolean().describe('False if the case only needs its state'),
  after: state.optional().describe('`on` and `off` stand for every state that means so, such as `idle`'),
  attributes: z
    .record(z.string(), z.unknown())
    .default({})
    .describe('Those that it must have afterwards. An amount may be a percentage, such as "30%"'),
});
const outcome = z.object({
  devices: z.array(device).max(200).default([]),
  says: z.array(state).max(20).default([]).describe('Words that the reply must hold'),
  tools: z
    .array(id.regex(/^[\w.-]+$/))
    .max(20)
    .default([])
    .describe('Tools that must write outside the home'),
  asks: z.boolean().default(false).describe('It must ask what was meant'),
  nothing: z.boolean().default(false).describe('Needed to save a case that expects none of the above'),
});
export type CaseOutcome = z.infer<typeof outcome>;

const named = device.extend({ name: z.string(), states: z.array(stateChoice).describe('As for its node') });
const shownOutcome = outcome.extend({ devices: z.array(named) });
export type ShownOutcome = z.infer<typeof shownOutcome>;

const draft = shownOutcome.extend({
  basis: z
    .enum(['saved', 'then', 'now', 'none'])
    .describe(
      'Its saved case, what the turn did, what the message would do now, or none since the turn went wrong',
    ),
  reply: z.string().optional().describe('To take `says` from'),
});
export type CaseDraft = z.infer<typeof draft>;

const savedCase = shownOutcome.extend({
  id,
  turnId: id.nullable().describe('Null once the turn has expired'),
  text: z.string(),
  personName: z.string(),
});
export type ListedCase = z.infer<typeof savedCase>;

const spent = { ms: z.number(), tokens: z.number(), cost: z.number() };
const run = z.object({
  id,
  version: z.string(),
  model: z.string().nullable(),
  createdAt: time,
  running: z.boolean(),
  total: z.number(),
  done: z.number(),
  right: z.number(),
  ...spent,
});
export type ListedRun = z.infer<typeof run>;

const result = z.object({
  caseId: id,
  turnId: id,
  verdict: z.enum(caseVerdicts),
  cause: z.string().nullable(),
  reply: z.string(),
  ...spent,
});
export type RunCaseResult = z.infer<typeof result>;

export const reviewRoutes = {
  listAttention: {
    method: 'GET',
    path: '/attention',
    summary: 'Turns that may have gone wrong, like ones together, the 100 most frequent first',
    query: z.object({ list: z.enum(['open', 'dismissed']).default('open') }),
    response: z.object({ groups: z.array(group) }),
  },
  dismissAttention: {
    method: 'PUT',
    path: '/attention',
    summary: 'Dismiss a group as it was listed, or bring it back',
    body: groupKey.extend({ dismissed: z.boolean() }),
    response: done,
  },
  previewTurn: {
    method: 'POST',
    path: '/turns/:id/preview',
    summary: "What a turn's message would do now. Nothing is changed, and no model is called",
    response: z.object({
      turnId: id,
      status: replyStatus.describe('`failed` too if a device that it would change is offline'),
      needsModel: z.boolean(),
      text: z.string(),
    }),
  },
  draftCase: {
    method: 'POST',
    path: '/turns/:id/case/draft',
    summary: "An outcome to correct and save as the turn's case. It may preview the message",
    response: draft,
  },
  saveCase: {
    method: 'PUT',
    path: '/turns/:id/case',
    summary: 'Save a turn as a case, with its right outcome and a copy of the home',
    body: outcome,
    response: z.object({ id }),
  },
  listCases: {
    method: 'GET',
    path: '/cases',
    summary: 'The saved cases, newest first',
    response: z.object({ cases: z.array(savedCase) }),
  },
  changeCase: {
    method: 'PUT',
    path: '/cases/:id',
    summary: "Change a case's right outcome. Earlier runs stay as they were",
    body: outcome,
    response: z.object({ id }),
  },
  removeCase: { method: 'DELETE', path: '/cases/:id', summary: 'Remove a case', response: done },
  exportCases: {
    method: 'GET',
    path: '/cases.zip',
    summary: 'The saved cases as a folder for `hearth eval home`',
    produces: 'application/zip',
  },
  startRun: {
    method: 'POST',
    path: '/case-runs',
    summary: 'Run every saved case in a simulation of its home',
    body: z.object({ model: id.nullish().describe('No model is used if absent') }),
    response: z.object({ id }),
  },
  listRuns: {
    method: 'GET',
    path: '/case-runs',
    summary: 'The latest 50 runs, with their progress',
    response: z.object({ runs: z.array(run) }),
  },
  getRun: {
    method: 'GET',
    path: '/case-runs/:id',
    summary: "A run's results so far",
    response: z.object({ results: z.array(result) }),
  },
  stopRun: { method: 'POST', path: '/case-runs/:id/stop', summary: 'Stop after this case', response: done },
} as const satisfies Record<string, Route>;
