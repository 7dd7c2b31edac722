import { z } from 'zod';
import type { TimedEvent } from '../../core/trace.ts';
import { searchModes } from '../../core/turn.ts';
import { EVENT_STREAM, MAX_IMAGES, MAX_LISTED_MESSAGES } from './constants.ts';
import { count, id, markdown, type Route, time, traceEvent } from './route.ts';

const MAX_RUN_BYTES = 16 * 1024 * 1024;

export const replyStatus = z.enum(['completed', 'waiting_clarification', 'waiting_approval', 'failed']);
const buttons = z.array(z.array(z.object({ label: z.string(), data: z.string() })));
const file = z.object({
  id,
  kind: z.enum(['image', 'voice', 'document']),
  name: z.string(),
  mime_type: z.string(),
  url: z.string(),
});
export type SessionFile = z.infer<typeof file>;

const picture = z.string().describe('A PNG, JPEG, WebP or GIF, as a data URL or in base64');
const image = z.union([
  picture,
  z.object({ data: picture.optional(), url: picture.optional(), name: z.string().max(200).optional() }),
]);
const yesOrNo = z.union([
  z.boolean(),
  z.stringbool({
    truthy: ['true', 'on', 'yes', 'always', 'manual', 'required', 'ask'],
    falsy: ['false', 'off', 'no', 'never', 'auto', 'none'],
  }),
]);

const runRequest = z.looseObject({
  user_input: z.string().max(16_000).nullish().describe('A message, or a command such as /help'),
  search_mode: z.enum(searchModes).nullish(),
  model: z.string().max(200).nullish().describe('One of the configured models'),
  tool_approval: yesOrNo.nullish().describe('Ask before every tool call'),
  images: z.array(image).max(MAX_IMAGES).nullish(),
  selection: z
    .object({
      kind: z.string().max(20),
      id,
      name: z.string().max(200),
      at: time.optional().describe('When it was picked. A new value makes it the subject again'),
    })
    .nullish()
    .describe('What "this" means: the `kind`, `ref` and `name` of a node of the ontology'),
  button: z.string().min(1).max(64).nullish().describe("A button's `data`, in place of a message"),
});
export type RunRequest = z.infer<typeof runRequest>;

/** The name of a field that holds text and that a run does not know, such as `message`. */
export function strayText(body: RunRequest): string | undefined {
  return Object.keys(body).find((key) => !(key in runRequest.shape) && typeof body[key] === 'string');
}

const answer = z
  .union([z.string().trim().min(1).max(16_000), z.number(), z.boolean()])
  .describe("An option's label, value or number (from 1), free text, or `approve` or `deny`");

const resumeRequest = runRequest.extend({
  answer: answer.nullish(),
  decision: answer.nullish().describe('The same as `answer`'),
  approved: z.boolean().nullish().describe('The same as `answer`'),
  approve: z.boolean().nullish().describe('The same as `answer`'),
});

const clarification = z.object({
  id,
  kind: z.enum(['clarification', 'approval']),
  question: z.string(),
  options: z.array(z.object({ label: z.string(), value: z.string() })),
});
export type Pending = z.infer<typeof clarification>;

const runResult = z.object({
  session_id: id,
  turn_id: id,
  status: replyStatus,
  result: z.object({
    summary: z.string().describe('The answer, as plain text'),
    markdown,
    buttons,
    files: z.array(file),
    data_execution_mode: z.enum(['query', 'group-analysis']).optional(),
    llm_route: z.object({ provider: z.string(), model: z.string(), has_fallback: z.boolean() }).optional(),
  }),
  clarification: clarification.optional().describe('What a waiting status waits for'),
  cancelled: z.literal(true).optional(),
});
export type RunResult = z.infer<typeof runResult>;

const message = z.object({
  id: z.string().describe('A later message with the same id replaces this one'),
  role: z.enum(['user', 'assistant']),
  turn_id: id.nullable(),
  text: z.string().describe('Plain text'),
  markdown,
  buttons: buttons.describe('Empty once their question is closed'),
  files: z.array(file),
  status: replyStatus.optional(),
  at: time,
});
export type SessionMessage = z.infer<typeof message>;

export type SessionEvent = TimedEvent & { turn_id: string };
const sessionEvent = traceEvent as z.ZodType<SessionEvent>;

const streamEvent = z.union([
  z.object({ type: z.literal('message'), message }).describe('From the assistant, reminders included'),
  z.object({
    type: z.literal('progress'),
    turn_id: id,
    preview: markdown.optional(),
    activity: z.string().optional(),
  }),
  z.object({ type: z.literal('turn_ended'), turn_id: id }).describe("Follows the turn's messages"),
  sessionEvent,
]);
export type StreamEvent = z.infer<typeof streamEvent>;

const metadata = z.record(z.string(), z.unknown());
const session = z.object({
  session_id: id,
  metadata,
  title: z.string().nullable().describe('Its first message'),
  created_at: time,
  updated_at: time,
  last_notice: z
    .number()
    .nullable()
    .describe('The cursor of its last message that came unasked, as a reminder does'),
});
export type Session = z.infer<typeof session>;

const path = '/reasoning/sessions';
const takesImages = { method: 'POST', bodyLimit: MAX_RUN_BYTES } as const;
const stream = {
  method: 'GET',
  query: z.object({
    after: z.coerce.number<number>().int().min(0).optional().describe('The `cursor` of the messages'),
  }),
  produces: EVENT_STREAM,
  response: streamEvent,
} as const;

export const sessionRoutes = {
  createSession: {
    method: 'POST',
    path,
    summary: 'Start a conversation',
    body: z.object({ metadata: metadata.nullish() }),
    response: z.object({ session_id: id }),
  },
  listSessions: {
    method: 'GET',
    path,
    summary: 'The 50 sessions used last',
    query: z.object({
      origin: z.string().max(200).optional().describe('Only those with this `metadata.origin`'),
    }),
    response: z.object({ sessions: z.array(session) }),
  },
  getSession: { method: 'GET', path: `${path}/:id`, summary: 'One session', response: session },
  run: {
    ...takesImages,
    path: `${path}/:id/run`,
    summary: 'Send a message and wait for its answer. Without input: the pending question or last answer',
    body: runRequest,
    response: runResult,
  },
  clarify: {
    method: 'POST',
    path: `${path}/:id/clarify`,
    summary: 'Answer the pending clarification or approval',
    body: z.object({ answer }),
    response: runResult,
  },
  resume: {
    ...takesImages,
    path: `${path}/:id/resume`,
    summary: 'As clarify when given an answer, and as run otherwise',
    body: resumeRequest,
    response: runResult,
  },
  cancel: {
    method: 'POST',
    path: `${path}/:id/cancel`,
    summary: 'Stop what is running or waiting, and withdraw open questions',
    response: z.object({ session_id: id, cancelled: z.boolean().describe('False if there was nothing') }),
  },
  sendMessage: {
    ...takesImages,
    path: `${path}/:id/messages`,
    summary: 'Send a message or tap a button without waiting. The answer comes on the stream',
    body: runRequest,
    response: z.object({ turn_id: id, message }),
  },
  listMessages: {
    method: 'GET',
    path: `${path}/:id/messages`,
    summary: 'The latest messages of both sides, oldest first',
    query: z.object({ limit: count(200, MAX_LISTED_MESSAGES).describe('Of each side') }),
    response: z.object({
      messages: z.array(message),
      has_older: z.boolean(),
      cursor: z.number().describe('Pass it to the stream as `after`'),
      running: z.array(id).describe('Turns that have not ended'),
    }),
  },
  streamSession: {
    ...stream,
    path: `${path}/:id/stream`,
    summary: 'Messages, previews and trace events. Without `after`, it begins with what has happened so far',
  },
  sessionEvents: { ...stream, path: `${path}/:id/events`, summary: 'The same as /stream' },
  sessionTrace: {
    method: 'GET',
    path: `${path}/:id/trace`,
    summary: "The events of the session's last 50 finished turns, oldest first",
    response: z.object({ session_id: id, events: z.array(sessionEvent) }),
  },
  getFile: { method: 'GET', path: '/files/:id', summary: 'An attachment', produces: '*/*' },
} as const satisfies Record<string, Route>;
