import type { z } from 'zod';
import type { Conversation } from './conversation.ts';
import type { FailureKind } from './failure.ts';
import type { Step } from './home.ts';
import type { Person, Role } from './person.ts';
import type { Receipt } from './receipt.ts';
import type { Notice, ToolOutcome } from './tools.ts';

/** Who is calling a built-in tool. The gateway sends it in the request's `_meta`; the model cannot. */
export interface ToolContext {
  person: Person;
  language: string;
  conversation: Conversation;
  turnId: string;
  callId: string;
  /** Set when someone approved this exact call. */
  approvedBy?: string;
  /** For `call_service`: the steps that were authorised. */
  steps?: Step[];
  signal: AbortSignal;
}

export interface ToolResult {
  /** JSON. Keep rows compact: the model reads this. */
  data: unknown;
  /** From a write to the home. */
  receipts?: Receipt[];
  /** Shown to the person whatever the model says. Every write outside the home should give one. */
  notice?: Notice;
  /** From a write that removes or replaces something stored: the calls that bring it back. */
  undo?: ToolOutcome['undo'];
  /** For the caller's eyes only: in a group, the reply goes privately. */
  private?: boolean;
}

/** Thrown by a tool to fail with a cause that reflexion can act on. */
export class ToolError extends Error {
  constructor(
    readonly kind: FailureKind,
    message: string,
    /** For the person, as Markdown in their language. */
    readonly reply?: string,
  ) {
    super(message);
  }
}

export interface Tool<Input extends z.ZodObject = z.ZodObject> {
  name: string;
  /** Short: it costs tokens on every call that offers it. */
  description: string;
  input: Input;
  effect: 'read' | 'write';
  /** `core` is always offered, and has a byte budget. Without a group, only code can call the tool. */
  group?: string;
  /** Everyone if absent. */
  roles?: Role[];
  /** Cache results this long. A write or a state change in the home drops them sooner. */
  cacheSeconds?: number;
  /** Longer than the default deadline. */
  deadlineSeconds?: number;
  /** Results are web or library text. */
  untrusted?: boolean;
  /** The writer confirms the summary before the tool runs. */
  confirm?: boolean;
  /** Arguments and results are for the caller's eyes only. */
  private?: boolean;
  /** Words a write for an approval, as Markdown. May throw `ToolError` to refuse before anyone is asked. */
  summarise?(args: z.output<Input>, context: ToolContext): string | Promise<string>;
  run(args: z.output<Input>, context: ToolContext): Promise<ToolResult>;
}

/** A built-in MCP server. */
export interface ToolServer {
  name: string;
  tools: Tool[];
  /** A few words for each on-demand group that this server adds. */
  groups?: Record<string, string>;
}

/** Infers the argument types from the schema. */
export function defineTool<Input extends z.ZodObject>(tool: Tool<Input>): Tool {
  return tool;
}
