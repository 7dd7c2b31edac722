import { z } from 'zod';
import { incident } from './alerts.ts';
import { count, done, health, id, type Route, time } from './route.ts';

const figures = z.object({
  turns: z.number(),
  failed: z.number().describe('As `/attention` lists them, dismissed or not'),
  notUnderstood: z.number().describe('Likewise'),
  answeredByModel: z.number().describe('Of the other turns, those that used a model'),
  withoutModel: z.number().describe('Of all turns, those that used none'),
  p50Ms: z.number().nullable().describe('From acceptance to reply, in the chat lane'),
  p95Ms: z.number().nullable(),
  tokens: z.number().describe('With those of replays, case runs and upkeep'),
  cost: z.number(),
});
export type Figures = z.infer<typeof figures>;

const overview = z.object({
  totals: figures,
  bucketMs: z.number(),
  series: z.array(figures.extend({ at: time })).describe('Every bucket, empty ones too, oldest first'),
  routes: z.array(z.object({ route: z.string(), turns: z.number() })),
});
export type Overview = z.infer<typeof overview>;

const status = z.object({
  health: z
    .array(health.extend({ part: z.string() }))
    .describe('`telegram`, `home`, `model`, `mcp:<server>`…, each as the worst that any process reports'),
  processes: z.array(
    z.object({
      id,
      role: z.string(),
      host: z.string(),
      pid: z.number(),
      takesTurns: z.boolean(),
      running: z.number(),
      startedAt: time,
      seenAt: time,
      health: z.record(z.string(), health),
    }),
  ),
  queues: z.array(
    z.object({ lane: z.string(), waiting: z.number(), running: z.number(), oldestMs: z.number().nullable() }),
  ),
  pendingApprovals: z.number(),
  alarms: z.array(incident).describe('The hazards that last, unless they are muted'),
  timeZone: z.string().nullable().describe("The home's, once a worker knows it"),
});
export type Status = z.infer<typeof status>;

const spent = z.object({
  day: z.string().describe('YYYY-MM-DD'),
  personId: id,
  personName: z.string(),
  model: z.string(),
  calls: z.number(),
  inputTokens: z.number(),
  outputTokens: z.number(),
  cachedTokens: z.number(),
  cost: z.number(),
});
export type Spent = z.infer<typeof spent>;

const budget = z.object({
  personId: id,
  personName: z.string(),
  usedToday: z.number(),
  dailyTokens: z.number().nullable().describe('Null is no limit'),
  isDefault: z.boolean(),
});
export type Budget = z.infer<typeof budget>;

const step = health.extend({ variables: z.array(z.string()).describe('The settings that connect it') });
const setup = z.object({
  version: z.string(),
  storage: z.enum(['embedded', 'postgres', 'fleet']),
  telegram: step.extend({ username: z.string().nullable(), hasAdmin: z.boolean() }),
  home: step.extend({ simulated: z.boolean() }),
  model: step,
  models: z.array(z.string()).describe('For `model` in a run or a replay. The first is the main one'),
  seesImages: z.boolean(),
  hasPrices: z.boolean().describe('Without HEARTH_MODEL_PRICES every cost is 0'),
  traceDays: z.number().describe('HEARTH_TRACE_DAYS: how long turns are kept'),
  queuesUrl: z.string().describe('The page of bull-board'),
});
export type Setup = z.infer<typeof setup>;

const signedIn = z.object({ csrfToken: z.string(), byHomeAssistant: z.boolean().optional() });
export type SignedIn = z.infer<typeof signedIn>;

export const overviewRoutes = {
  signIn: {
    method: 'POST',
    path: '/auth/session',
    summary: 'Exchange the token for a cookie. A sign-in link carries it as `/#token=…`',
    isPublic: true,
    body: z.object({ token: z.string().max(1000) }),
    response: signedIn,
  },
  getSignIn: { method: 'GET', path: '/auth/session', summary: '401 unless signed in', response: signedIn },
  signOut: { method: 'DELETE', path: '/auth/session', summary: 'Revoke the cookie', response: done },
  getSetup: { method: 'GET', path: '/setup', summary: 'What is connected, and how', response: setup },
  getStatus: { method: 'GET', path: '/status', summary: 'Health, processes and queues', response: status },
  getOverview: {
    method: 'GET',
    path: '/overview',
    summary: 'Latency, errors, tokens and the share with no model, over time',
    query: z.object({ range: z.enum(['1h', '24h', '7d', '30d']).default('24h') }),
    response: overview,
  },
  getUsage: {
    method: 'GET',
    path: '/usage',
    summary: 'Tokens and cost by day, person and model',
    query: z.object({ days: count(7, 400) }),
    response: z.object({ usage: z.array(spent) }),
  },
  listBudgets: {
    method: 'GET',
    path: '/budgets',
    summary: "Each person's daily tokens",
    response: z.object({ defaultDailyTokens: z.number().nullable(), budgets: z.array(budget) }),
  },
  setBudget: {
    method: 'PUT',
    path: '/budgets/:id',
    summary: "Set a person's daily tokens, or lift the limit with null",
    body: z.object({ dailyTokens: z.number().int().min(0).nullable() }),
    response: done,
  },
  resetBudget: { method: 'DELETE', path: '/budgets/:id', summary: 'Go back to the default', response: done },
} as const satisfies Record<string, Route>;
