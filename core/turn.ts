import type { Conversation } from './conversation.ts';
import type { Person } from './person.ts';
import type { FileRef } from './reply.ts';

export const searchModes = ['agent', 'direct', 'web', 'deep'] as const;
export type SearchMode = (typeof searchModes)[number];

/** The turn that a replied-to message belongs to, as its request or as one of Hearth's messages. */
export interface QuotedTurn {
  id: string;
  /** The turn was the writer's own, so the quoted text is their words or Hearth's answer to them. */
  own: boolean;
  /** The question that the quoted message asked. */
  questionId?: string;
  /** The devices that the turn acted on. */
  entityIds: string[];
  /** The stored picture that the quoted message showed. */
  picture?: string;
}

export interface MessageInput {
  kind: 'message';
  /** The writer's own words, and never anyone else's. Empty for a bare attachment or a forward. */
  text: string;
  attachments?: FileRef[];
  /** Set when the message is somebody else's, attachments and all. */
  forwarded?: { text: string; from?: string };
  /** The text of the message that this one replies to. */
  quote?: string;
  quotedTurn?: QuotedTurn;
  mode?: SearchMode;
  /** Set when a voice satellite heard it. `room` is the satellite's area. */
  spoken?: { language: string; room: string | null };
  /** One of the configured models. */
  model?: string;
  /** Ask before every tool call. */
  approveTools?: boolean;
  /** What the writer has selected in the dashboard: an entity, area, floor or class. */
  selection?: { kind: string; id: string; name: string };
}

/** `/name args`, with the name in lower case and without `@bot`. */
export interface CommandInput {
  kind: 'command';
  name: string;
  args: string;
  /** Sent to a group without naming a bot, so one that Hearth does not know is another bot's. */
  forAnyBot?: boolean;
  quotedTurn?: QuotedTurn;
}

/** A tapped button. `data` is whatever the client sent, so it proves nothing. */
export interface ButtonInput {
  kind: 'button';
  data: string;
  /** For the record only. */
  label?: string;
}

/** Something Hearth itself queued: a timer, a decided approval, a research job. */
export interface EventInput {
  kind: 'event';
  name: string;
  payload: unknown;
}

export type Input = MessageInput | CommandInput | ButtonInput | EventInput;

export interface Turn {
  /** The same on every attempt. */
  id: string;
  conversation: Conversation;
  /** As stored when the turn started, not when the message was sent. */
  person: Person;
  input: Input;
  language: string;
  /** Epoch milliseconds. */
  sentAt: number;
  startedAt: number;
  /** 1, unless a worker died holding this turn. */
  attempt: number;
  /** The lease's fencing token. Every write made for the turn checks it. */
  fence: number;
}

/** A message for the inbox, from any channel. */
export interface Envelope {
  conversation: Conversation;
  input: Input;
  /** A second envelope with the same key is ignored. */
  key?: string;
  /** Epoch milliseconds; now if absent. */
  sentAt?: number;
  /** The Telegram message to quote when answering in a group. */
  messageId?: string;
}

/** Reads typed text as a command when it is one. */
export function inputOf(text: string): MessageInput | CommandInput {
  const [, name, args = ''] = /^\/([a-z][a-z0-9_]*)(?:@\w+)?(?:\s+(.*))?$/is.exec(text.trim()) ?? [];
  return name ? { kind: 'command', name: name.toLowerCase(), args } : { kind: 'message', text };
}

/** Forwarded or quoted text that is not the writer's. It is never an order, an answer or a command. */
export function outsideWords(input: Input): string | undefined {
  if (input.kind !== 'message') return undefined;
  return input.forwarded?.text ?? (input.quotedTurn?.own ? undefined : input.quote);
}

/** What an input replies to. `turn` is absent when that message is part of no turn. */
export function repliedTo(input: Input): { turn?: QuotedTurn } | undefined {
  if (input.kind !== 'message' && input.kind !== 'command') return undefined;
  const isReply = input.quotedTurn || (input.kind === 'message' && input.quote);
  return isReply ? { turn: input.quotedTurn } : undefined;
}

/** What stands for an input in a list of turns. */
export function inputText(input: Input): string {
  switch (input.kind) {
    case 'message':
      if (input.forwarded?.text) return `↪ ${input.forwarded.text}`;
      return input.text || (input.attachments ?? []).map(({ name }) => name).join(', ');
    case 'command':
      return `/${input.name} ${input.args}`.trim();
    case 'button':
      return input.label ?? input.data;
    case 'event':
      return input.name;
  }
}

/** The lease has passed to another worker. Whoever catches this must neither act nor reply. */
export class LeaseLostError extends Error {
  constructor() {
    super('Another worker has taken over this conversation');
  }
}

/** The reason on a turn's abort signal when the person sent /stop. */
export class StoppedError extends Error {
  constructor() {
    super('Stopped on request');
  }
}
