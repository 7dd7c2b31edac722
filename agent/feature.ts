import type { z } from 'zod';
import type { Job } from '../core/job.ts';
import type { ChatMessage, ChatModel } from '../core/model.ts';
import type { Choice, Clarification } from '../core/question.ts';
import type { Delivery, Reply } from '../core/reply.ts';
import type { TurnHost } from '../core/runner.ts';
import type { ToolServer } from '../core/tool-server.ts';
import type { Caller, PreparedCall, ToolOutcome } from '../core/tools.ts';
import type { ButtonInput, CommandInput, Envelope, EventInput, MessageInput } from '../core/turn.ts';
import type { Utterance } from '../language/utterance.ts';
import type { Word } from '../language/words.ts';
import type { Profile } from './profile.ts';

/** A tool call made by code. The loop numbers it. */
export interface Action extends Pick<Caller, 'approvedBy' | 'preauthorised'> {
  name: string;
  args: unknown;
  /** Have the writer confirm first, even if the policy would allow it. */
  confirm?: boolean;
  /** Run only after the earlier calls of the batch, and only if none failed or awaits approval. */
  dependent?: boolean;
}

export interface ActionOutcome extends ToolOutcome {
  /** Nothing ran: an approval was raised, and the loop adds its question to the reply. */
  asked?: boolean;
}

/** Small JSON values that last from turn to turn, in the conversation's checkpoint. /new clears them. */
export interface Notes {
  /** Undefined if absent, or no longer of this shape. */
  get<T>(key: string, schema: z.ZodType<T>): T | undefined;
  set(key: string, value: unknown): void;
  delete(key: string): void;
}

/** What a feature can do during one turn. */
export interface Scope extends Pick<TurnHost, 'turn' | 'signal' | 'trace' | 'send' | 'show'> {
  notes: Notes;
  /** Absent when none is configured. */
  model: ChatModel | undefined;
  /**
   * Takes calls through the gate and the gateway. The loop appends their receipts, notices and
   * approval questions to the reply, and words failed writes, so a feature never says "done".
   * Put all of a turn's writes in one batch: after a crash the loop finishes that batch and
   * reports it, without calling the feature again.
   */
  act(actions: Action[]): Promise<ActionOutcome[]>;
  /** Whether the model that has this turn is offered the tool. */
  offers(tool: string): boolean;
  /** Call it before `act`: what to say beside that report after a crash, and whether privately. */
  ifResumed(reply: Reply): void;
  /** Stores a clarification and returns the reply that asks it. The answer goes to the feature's `answer`. */
  ask(question: { text: string; choices: Choice[]; resume: unknown }): Promise<Reply>;
  /** Sends a message, or edits one by its key, when the turn commits. */
  deliver(delivery: Delivery): void;
  /** Queues another turn when this one commits. */
  enqueue(envelope: Envelope): void;
  /** For long jobs: stores JSON that the next attempt at this turn finds in `resumeFrom`. */
  saveProgress(state: unknown): Promise<void>;
  resumeFrom: unknown;
  /** The messages that the model would see, oldest first. */
  history(): ChatMessage[];
  /** Empties the history and the notes. */
  startAfresh(): void;
}

/** Gives the turn to the model. */
export interface Handoff {
  handoff: true;
  /** The default profile if absent. */
  profile?: Profile;
  /** Replaces the message's text. */
  text?: string;
  /** A feature's guess at what is meant. It goes beside the message. */
  hint?: string;
  /** Sent if there is no model or it is down. */
  fallback?: Reply;
}

/** A reply may have empty text when receipts or notices say it all. Undefined passes. */
export type Handled = Reply | Handoff | undefined;

export type Handler<I> = (input: I, scope: Scope) => Promise<Handled>;

/** What a feature may look at while it reads. Nothing here changes anything. */
export interface Glance extends Pick<Scope, 'turn' | 'signal' | 'trace' | 'history' | 'model'> {
  notes: Pick<Notes, 'get'>;
}

/** One thing that a message may mean. It is sure if nothing is unread and it is no guess. */
export interface Candidate {
  /** The words that it does not account for, less mere padding. With any, it runs only as a guess. */
  unread: Word[];
  /** Set when it is likely but not sure. It then runs only after the writer has said yes. */
  guess?: Guess;
  /** It changes nothing, so it may answer one part of a message, or be asked again for another day. */
  onlyReads?: boolean;
  /**
   * Marks a request that may share its message with a reminder. These calls are all that `run` does, so the two can
   * go in one batch. Empty if it must be sent by itself.
   */
  actions?: Action[];
  /** Returning undefined passes to the next candidate. */
  run(scope: Scope): Promise<Handled>;
}

export interface Guess {
  /** Markdown, in the writer's language: "Turn on the coffee machine?" */
  question: string;
  /** For the model, which is asked instead when there is one. The question if absent. */
  hint?: string;
}

/** What to say if no candidate runs and no model answers. The one that leaves least unread speaks. */
export interface LastResort {
  unread: Word[];
  /** Returning undefined passes to the next. */
  say(): Promise<Reply | undefined> | Reply | undefined;
}

export type Reading = Candidate | LastResort;

/** Text for the model that belongs to this turn alone. It goes beside the message, never in the prefix. */
export interface Context {
  text: string;
  /** It is web, library or third-party text. */
  untrusted?: boolean;
  /** What the message calls for, if this feature can tell. The loop holds the model's record of calls to it. */
  expects?: Expected;
  /** Tool groups that the message is likely to need. */
  groups?: string[];
  /** How to begin. It goes last, where a small model heeds it. */
  advice?: string;
}

export type Expected = 'write' | 'maybe_write' | 'read';

/** What the model was asked, and what it was told beside that. */
export interface Asked {
  text: string;
  /** The message that led to the model's question, when `text` answers one. */
  earlier?: string;
  context: string;
}

/** What a feature has against a write of the model's that the policy would let through. */
export type Objection =
  /** The model is told, and the call is never run or offered. */
  | { kind: 'wrong'; advice: string }
  /** The writer confirms it. With `advice`, the model first gets one chance to put it right. */
  | { kind: 'doubtful'; advice?: string; remark?: string }
  /** The writer is asked instead, and the answer goes to the feature's `answer`. */
  | { kind: 'unclear'; question: Parameters<Scope['ask']>[0] };

/** One finished exchange, as text. */
export interface Exchange {
  asked: string;
  answered: string;
  /** The answer was for the writer alone. */
  private: boolean;
  /** The answer drew on web, library or third-party text. */
  untrusted: boolean;
}

/** One part of the product, and all that it adds to the assistant. `features/index.ts` lists them. */
export interface Feature {
  /** The turn's route in the trace, when this feature answers. */
  name: string;
  tools?: ToolServer;
  /** On using its tools. Part of every system message that comes with the core tools. */
  instructions?: string;
  jobs?: Job[];
  /** By name. /help lists those that have a `<feature name>:help.<command>` message. */
  commands?: Record<string, Handler<CommandInput>>;
  /** Whether /help shows this person the command. It shows all of them if this is absent. */
  isListed?(command: string, scope: Scope): boolean;
  /** By the part of the button's data before the first colon. */
  buttons?: Record<string, Handler<ButtonInput>>;
  events?: Record<string, Handler<EventInput>>;
  /** Rewrites a message before anything reads it, as transcription does. `say` opens the reply. */
  prepare?(
    input: MessageInput,
    scope: Scope,
  ): Promise<{ input: MessageInput; say?: string } | Reply | undefined>;
  /** What a message may mean to this feature, likeliest first. It has no effects: `first_look` runs the best. */
  read?(said: Utterance, situation: Glance): Reading[] | Promise<Reading[]>;
  /** The look at a message that has a file or a search mode, which `read` never gets. */
  receive?: Handler<MessageInput>;
  /** The look at a forwarded message, which `read` and `answer` never get. */
  forward?: Handler<MessageInput>;
  /**
   * Gets the answer to this feature's clarification. `value` is set when a button or the words
   * picked a choice. Returning undefined drops the question and treats the text as a new message.
   */
  answer?(answer: { question: Clarification; value?: string; text: string }, scope: Scope): Promise<Handled>;
  /** Runs in `retrieve_memories`. */
  context?(text: string, scope: Scope): Promise<Context | undefined>;
  /** Runs in `gate`, for each write that the model asks for. */
  review?(call: PreparedCall, asked: Asked, scope: Scope): Objection | undefined;
  /** Sees each turn's outcomes and reply before they commit, whoever answered, and may return another reply. */
  finish?(done: Finished, scope: Scope): Promise<Reply | undefined>;
}

export interface Finished {
  route: string;
  reply: Reply;
  outcomes: ActionOutcome[];
  /** Absent for turns that leave no history: commands, most buttons and events. */
  exchange?: Exchange;
}
