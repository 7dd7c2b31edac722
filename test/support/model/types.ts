import type { IncomingHttpHeaders } from 'node:http';

export interface WireCall {
  id: string;
  type: 'function';
  function: { name: string; arguments: string };
  extra_content?: { google?: { thought_signature?: string } };
}

export interface WireMessage {
  role: string;
  content: string | null | { type: string; text?: string; image_url?: { url: string } }[];
  tool_calls?: WireCall[];
  tool_call_id?: string;
  [field: string]: unknown;
}

export interface WireBody {
  model: string;
  messages: WireMessage[];
  tools?: {
    type: string;
    function: { name: string; description?: string; parameters: Record<string, unknown> };
  }[];
  stream?: boolean;
  stream_options?: { include_usage?: boolean };
  [field: string]: unknown;
}

export interface SeenRequest {
  body: WireBody;
  /** The body as it arrived, and its size. */
  raw: string;
  bytes: number;
  headers: IncomingHttpHeaders;
  system: string;
  /** The text of the last user message. */
  user: string;
  /** The tool results since that message, oldest first. */
  results: string[];
  /** The names of the tools on offer. */
  tools: string[];
  /** Why a real server would have refused it. The script never sees such a request. */
  refused?: string;
}

export interface ScriptedCall {
  name: string;
  args?: unknown;
  /** Sent as the arguments, as it is. */
  rawArgs?: string;
  id?: string;
}

export interface Answer {
  text?: string;
  calls?: ScriptedCall[];
  /** Sent in whichever field the dialect uses. */
  reasoning?: string;
  /** `length` for an answer that the token limit cut off. */
  finish?: string;
  /** Waits before answering: for a time, for a promise, or until the client gives up. */
  delayMs?: number;
  until?: Promise<unknown>;
  hang?: boolean;
  error?: { status: number; message?: string; code?: string; headers?: Record<string, string> };
  /** Closes the connection without a word. */
  drop?: boolean;
  /** Characters in each streamed piece, and the pause after each. */
  chunkChars?: number;
  chunkDelayMs?: number;
  /** What happens to a stream after its text: it waits, stalls, breaks, or ends unfinished. */
  midStream?: Promise<unknown> | 'hang' | 'drop' | 'end';
  cachedTokens?: number;
}

/** A string is an answer with only that text. */
export type Scripted = string | Answer;
export type Script = (request: SeenRequest) => Scripted | Promise<Scripted>;

export type DialectName = 'openai' | 'deepseek' | 'glm' | 'ollama' | 'llama.cpp' | 'openrouter' | 'gemini';

export interface ModelOptions {
  dialect?: DialectName;
  /** Answers whenever the queue is empty. */
  script?: Script;
  /** Longer prompts overflow. 128,000 if absent. */
  contextTokens?: number;
  /** The only key that is accepted. Any, if absent. */
  apiKey?: string;
  /** As some proxies do: answer a stream request with plain JSON, or refuse `stream_options`. */
  streaming?: 'ignored' | 'no-options';
  /** False keeps `requests` empty, for long benchmarks. */
  record?: boolean;
}
