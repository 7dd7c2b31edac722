import type { ToolInfo } from './tools.ts';
import type { Trace } from './trace.ts';
import type { Usage } from './usage.ts';

export interface ModelCall {
  id: string;
  name: string;
  args: unknown;
  /** Why the call must not run: its arguments were cut off or are not JSON. */
  defect?: string;
}

export interface AssistantMessage {
  role: 'assistant';
  /** Free of reasoning tags. */
  content: string;
  calls?: ModelCall[];
  /** Reasoning and signatures that the provider wants back, exactly as it sent them. */
  echo?: Record<string, unknown>;
}

/** Plain JSON, so that a checkpoint stays small and outlives library upgrades. */
export type ChatMessage =
  | { role: 'system'; content: string }
  /** `images` are data URLs. */
  | { role: 'user'; content: string; images?: string[] }
  | AssistantMessage
  | { role: 'tool'; callId: string; content: string };

export interface ModelRequest {
  messages: ChatMessage[];
  tools?: ToolInfo[];
  /** The answer has to be a tool call. Some servers ignore this. */
  mustCall?: boolean;
  /** One of `ChatModel.names`; the first if absent. */
  model?: string;
  maxTokens?: number;
  signal: AbortSignal;
  trace: Trace;
  /** Gets the visible text so far, as it streams. */
  onText?: (textSoFar: string) => void;
}

export interface ModelResponse {
  message: AssistantMessage;
  /** The text of `<thinking>`, `<think>` or the provider's reasoning field. Never shown in a chat. */
  thinking?: string;
  /** The token limit ended the answer. */
  truncated: boolean;
  usage: Usage;
  /** The model that answered, and whether another stood ready behind the first. */
  route: { provider: string; model: string; hasFallback: boolean };
}

export interface ChatModel {
  readonly names: string[];
  readonly seesImages: boolean;
  /** Retries and falls back by itself, then throws `ModelError`. An abort throws the signal's reason. */
  complete(request: ModelRequest): Promise<ModelResponse>;
}

export class ModelError extends Error {
  constructor(
    readonly kind: 'unavailable' | 'overflow' | 'quota' | 'rejected',
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}
