import { z } from 'zod';
import { channels, lanes } from '../../core/conversation.ts';
import type { Input } from '../../core/turn.ts';
import { EVENT_STREAM } from './constants.ts';
import { count, id, markdown, type Route, time, timeParameter, traceEvent } from './route.ts';
import { replyStatus } from './sessions.ts';

const turnStatus = z.enum([...replyStatus.options, 'stopped']);

const turnSummary = z.object({
  id,
  personId: id,
  personName: z.string(),
  conversationId: z.string(),
  channel: z.enum(channels),
  lane: z.enum(lanes),
  kind: z.enum(['message', 'command', 'button', 'event']),
  language: z.string(),
  inputText: z.string().describe('Plain text, shortened in lists'),
  replyText: z.string().describe('Plain text, shortened in lists'),
  route: z.string().describe('Who answered: `model`, `resolver`, `replay` or another feature'),
  status: turnStatus,
  tools: z.array(z.string()),
  model: z.string().nullable(),
  inputTokens: z.number(),
  outputTokens: z.number(),
  cachedTokens: z.number(),
  cost: z.number(),
  waitedMs: z.number(),
  ms: z.number(),
  startedAt: time,
});
export type TurnSummary = z.infer<typeof turnSummary>;

const turnDetail = turnSummary.extend({
  input: z.looseObject({ kind: z.string() }) as z.ZodType as z.ZodType<Input>,
  replyMarkdown: markdown,
  events: z.array(traceEvent),
  hasWire: z.boolean().describe('Whether the wire log was on for it'),
  canRetry: z.boolean(),
  retry: z
    .object({ id, waiting: z.boolean(), turn: turnSummary.nullable().describe('Once it has run') })
    .nullable()
    .describe('Its latest retry'),
  canReplay: z.boolean(),
  replayOf: id.nullable(),
  replays: z.array(turnSummary),
  previousId: id.nullable().describe('In the same conversation'),
  nextId: id.nullable(),
});
export type TurnDetail = z.infer<typeof turnDetail>;

const unfinishedTurn = turnSummary
  .pick({
    id: true,
    personId: true,
    personName: true,
    conversationId: true,
    channel: true,
    lane: true,
    kind: true,
    inputText: true,
  })
  .extend({
    state: z.enum(['queued', 'running', 'stopping']),
    attempts: z.number().describe('More than 1 when an earlier attempt was cut short'),
    sentAt: time,
    ageMs: z.number().describe('Since it was accepted'),
  });
export type UnfinishedTurn = z.infer<typeof unfinishedTurn>;

const liveEvent = z.union([
  z.object({ type: z.literal('step'), attempt: z.number(), index: z.number(), event: traceEvent }),
  z.object({ type: z.literal('ended') }),
]);
export type LiveEvent = z.infer<typeof liveEvent>;

const word = z.string().max(200).optional();
const turnFilter = z.object({
  q: word.describe('Words that must all occur in the message or its reply, or the id of a turn'),
  person: word,
  status: turnStatus.optional(),
  tool: word,
  route: word,
  channel: turnSummary.shape.channel.optional(),
  lane: turnSummary.shape.lane.optional().describe('All but `upkeep` if absent'),
  conversation: word,
  from: timeParameter.optional(),
  to: timeParameter.optional(),
});

const wireLog = z.object({
  on: z.boolean().describe('False once `until` has passed'),
  personId: id.nullable(),
  until: time.nullable(),
  forced: z.boolean().describe('DEBUG_WIRE_LOG is set, so everything is recorded whatever the switch says'),
});
export type WireLogState = z.infer<typeof wireLog>;

export const turnRoutes = {
  listTurns: {
    method: 'GET',
    path: '/turns',
    summary: 'Finished turns, newest first',
    query: turnFilter.extend({ cursor: word, limit: count(50, 200) }),
    response: z.object({ turns: z.array(turnSummary), next: z.string().nullable() }),
  },
  listUnfinishedTurns: {
    method: 'GET',
    path: '/turns/unfinished',
    summary: 'Turns that are queued or running, oldest first. None has a status, a route or tools yet',
    query: turnFilter.extend({ limit: count(10, 200) }),
    response: z.object({ turns: z.array(unfinishedTurn), total: z.number() }),
  },
  streamTurns: {
    method: 'GET',
    path: '/turns/stream',
    summary: 'Each turn that passes the filter, as it ends',
    query: turnFilter,
    produces: EVENT_STREAM,
    response: turnSummary,
  },
  turnFacets: {
    method: 'GET',
    path: '/turns/facets',
    summary: 'What recent turns can be filtered by',
    response: z.object({
      people: z.array(z.object({ id, name: z.string() })),
      routes: z.array(z.string()),
      tools: z.array(z.string()),
    }),
  },
  getTurn: { method: 'GET', path: '/turns/:id', summary: 'One turn with its events', response: turnDetail },
  followTurn: {
    method: 'GET',
    path: '/turns/:id/stream',
    summary: 'The steps of a turn that has not ended, from its first, in order. A new attempt begins again',
    produces: EVENT_STREAM,
    response: liveEvent,
  },
  exportTurn: {
    method: 'GET',
    path: '/turns/:id/export',
    summary: 'One turn, as a file to save',
    response: turnDetail,
  },
  turnCurl: {
    method: 'GET',
    path: '/turns/:id/curl',
    summary: 'A model request as a shell command, without its key. Needs the wire log',
    query: z.object({ call: word.describe('The `id` of an `llm_prompt_sent` event; the first if absent') }),
    response: z.object({ command: z.string() }),
  },
  retryTurn: {
    method: 'POST',
    path: '/turns/:id/retry',
    summary: 'Queue a failed message again. While an earlier retry waits, or if it worked, returns that one',
    response: z.object({ turnId: id }),
  },
  replayTurn: {
    method: 'POST',
    path: '/turns/:id/replay',
    summary: 'Put the same message to a model with writes disabled, and wait for the new turn',
    body: z.object({ model: word.describe('The main model if absent') }),
    response: turnDetail,
  },
  getWireLog: { method: 'GET', path: '/wire-log', summary: 'The wire-log switch', response: wireLog },
  setWireLog: {
    method: 'PUT',
    path: '/wire-log',
    summary: 'Switch the wire log on every worker, for everyone or one person, for good or for a while',
    body: z.object({
      on: z.boolean(),
      personId: id.nullish(),
      minutes: z.number().positive().max(525_600).nullish(),
    }),
    response: wireLog,
  },
} as const satisfies Record<string, Route>;
