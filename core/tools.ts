import type { Failure } from './failure.ts';
import type { Step } from './home.ts';
import type { Receipt } from './receipt.ts';
import type { Reply } from './reply.ts';
import type { Trace } from './trace.ts';
import type { Turn } from './turn.ts';

/** No tool result longer than this reaches the model. */
export const MAX_RESULT_CHARS = 2000;

export interface ToolCall {
  /** Unique within the turn, and the same when a model-free turn is run again. */
  id: string;
  name: string;
  args: unknown;
}

/** A tool as the model sees it. */
export interface ToolInfo {
  name: string;
  description: string;
  parameters: Record<string, unknown>;
  /** `core` is always offered; any other group is offered on demand. */
  group: string;
  /** Absent for the loop's own tools. */
  effect?: 'read' | 'write';
  /** The MCP server that it is on. */
  server?: string;
}

export interface ToolGroup {
  name: string;
  /** A few words. Every group's summary is in every prompt. */
  summary: string;
}

export interface Caller {
  turn: Turn;
  signal: AbortSignal;
  trace: Trace;
  /** The person who approved this exact call. It answers an "ask", never a "deny". */
  approvedBy?: string;
  /** Authorised earlier, as the end of a timed action is at its start. Only code sets this. */
  preauthorised?: boolean;
  /** The model wrote this call, so tools meant for code alone are unknown to it. */
  fromModel?: boolean;
}

/** A call after sanitising, validation, target resolution and authorisation. Plain JSON. */
export interface PreparedCall {
  call: ToolCall;
  /** For a write to the home: exactly what will be done, so that it means the same whenever it runs. */
  steps?: Step[];
  effect: 'read' | 'write';
  verdict: 'allow' | 'ask' | 'refuse';
  /** Who is asked when the verdict is `ask`. */
  approvers?: 'self' | 'admins';
  /** Why, when the verdict is `refuse`. */
  failure?: Failure;
  /** The exact devices and action, as Markdown in the turn's language. */
  summary: string;
  /** The same for the admins who approve it, if it reaches something that the asker may not see. */
  adminSummary?: string;
  /** Targets left out of a call that goes ahead (protected, not permitted), worded for the person. */
  remark?: string;
  /** Its condition does not hold, so nothing is sent. `text` tells the person why, and `data` the model. */
  needless?: { text: string; data: unknown };
  /** Tells the model which arguments a read goes ahead without. */
  ignored?: string;
  /** Only the caller may see the summary. */
  private?: boolean;
  /** Set by the loop: runs only if the earlier calls of its batch succeeded. */
  dependent?: boolean;
}

/** A part of the reply that code wrote. The model's wording cannot hide it. */
export type Notice = Pick<Reply, 'text' | 'buttons' | 'files' | 'private'>;

/** Plain JSON. */
export interface ToolOutcome {
  call: ToolCall;
  effect: 'read' | 'write';
  failure?: Failure;
  /** The whole result, for code. */
  data?: unknown;
  /** For the model: at most `MAX_RESULT_CHARS`. */
  text: string;
  /** Which arguments a read went ahead without. `text` says it too. */
  ignored?: string;
  /** Names the stored whole when `text` is only a summary. */
  handle?: string;
  /** One for each device that a write to the home addressed. */
  receipts?: Receipt[];
  notice?: Notice;
  /** In the record of a write: what was asked for, as Markdown. */
  summary?: string;
  /** The calls that take back a write outside the home. Undo runs them, in order. */
  undo?: Omit<ToolCall, 'id'>[];
  /** The result is for the caller's eyes only. */
  private?: boolean;
  /** The result is web, library or third-party text. */
  untrusted?: boolean;
}

/** The only path to a tool. Failures are outcomes; only a lost lease or database throws. */
export interface Gateway {
  /** What the model may call for this turn's person, in a stable order. */
  tools(turn: Turn): ToolInfo[];
  groups(turn: Turn): ToolGroup[];
  /** Decides, and never touches the home. */
  prepare(call: ToolCall, caller: Caller): Promise<PreparedCall>;
  /** Rules again on a stored call, with today's rights. Its steps can be refused but never added to. */
  recheck(prepared: PreparedCall, caller: Caller): Promise<PreparedCall>;
  /** Runs a call that `prepare` allowed. A write that this turn already recorded is not sent again. */
  execute(prepared: PreparedCall, caller: Caller): Promise<ToolOutcome>;
  /** What is known of a write that this turn recorded. Sends nothing. */
  recorded(prepared: PreparedCall, caller: Caller): Promise<ToolOutcome | undefined>;
}
