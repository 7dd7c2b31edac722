import type { FailureKind } from './failure.ts';
import type { Step } from './home.ts';
import type { Usage } from './usage.ts';

/** A call that changes something. One with no steps writes outside the home. */
export interface Write {
  tool: string;
  steps: Step[];
}

/**
 * Everything a turn reports. Logs, progress messages and the dashboard all read this union.
 * `wire` holds full traffic, and is dropped unless the wire log is on. An event with `ms` marks
 * the end of a span that long.
 */
export type TraceEvent =
  | { type: 'session_started'; attempt: number; waitedMs: number }
  | { type: 'node_completed'; node: string; ms: number }
  | { type: 'intent_parsed'; intent: string; detail: unknown; ms: number }
  | { type: 'resolver_step'; step: string; detail: unknown; ms: number }
  | { type: 'memories_retrieved'; count: number; method: 'lexical' | 'hybrid'; wire?: unknown }
  | { type: 'llm_prompt_sent'; id: string; model: string; url: string; bytes: number; wire?: unknown }
  | {
      type: 'llm_response_received';
      id: string;
      model: string;
      usage: Usage;
      /** In the currency of the configured prices; 0 without them. */
      cost: number;
      thinking?: string;
      ms: number;
      wire?: unknown;
    }
  | { type: 'llm_failed'; id: string; model: string; error: string; ms: number; wire?: unknown }
  | { type: 'plan_made'; plan: string }
  | { type: 'hop_taken'; hop: number; tools: string[] }
  | { type: 'mcp_call_requested'; callId: string; server: string; tool: string; raw: unknown; args: unknown }
  | { type: 'policy_decided'; callId: string; verdict: 'allow' | 'ask' | 'refuse'; rule: string }
  | {
      type: 'mcp_call_completed';
      callId: string;
      tool: string;
      failure?: FailureKind;
      error?: string;
      cached: boolean;
      /** Length of the whole result, and of what the model was shown. */
      chars: number;
      shownChars: number;
      handle?: string;
      ms: number;
      wire?: { whole: unknown; shown: string };
    }
  | { type: 'reflexion'; callId?: string; cause: string; advice: string; ended: boolean }
  | { type: 'question_raised'; id: string; kind: 'clarification' | 'approval'; text: string }
  /** Ends a preview: the writes that it held back, or that it needed a model. */
  | { type: 'previewed'; writes: Write[]; passedOn: boolean }
  | { type: 'warning'; message: string }
  | { type: 'session_completed'; route: string; ms: number }
  | { type: 'session_failed'; error: string; ms: number };

/** `at` is in epoch milliseconds. */
export type TimedEvent = TraceEvent & { at: number };

export type Trace = (event: TraceEvent) => void;

/** Returns a function that gives the milliseconds since this call. */
export function stopwatch(): () => number {
  const start = performance.now();
  return () => Math.round((performance.now() - start) * 100) / 100;
}
