import { z } from 'zod';
import type { ChatMessage } from '../core/model.ts';
import { estimateTokens } from '../language/search/tokens.ts';
import type { Limits } from './dependencies.ts';

const call = z.object({ id: z.string(), name: z.string(), args: z.unknown(), defect: z.string().optional() });

const message = z.discriminatedUnion('role', [
  z.object({ role: z.literal('user'), content: z.string() }),
  z.object({
    role: z.literal('assistant'),
    content: z.string(),
    calls: z.array(call).optional(),
    echo: z.record(z.string(), z.unknown()).optional(),
  }),
  z.object({ role: z.literal('tool'), callId: z.string(), content: z.string() }),
]);

const checkpointSchema = z.object({
  version: z.literal(1),
  exchanges: z.array(z.array(message)),
  notes: z.record(z.string(), z.unknown()),
  pending: z
    .object({ id: z.string(), model: z.string().optional(), approveTools: z.boolean().optional() })
    .optional(),
});

/**
 * All that a conversation carries from one turn to the next. It is Hearth's own format, not
 * LangGraph's, so that it commits with the reply under the lease and outlives library upgrades.
 */
export interface Checkpoint {
  version: 1;
  /** Oldest first. Each starts with the person's message and is trimmed whole, so no call loses its result. */
  exchanges: ChatMessage[][];
  notes: Record<string, unknown>;
  /** The question that the last reply asked, with the options of the request behind it. */
  pending?: { id: string; model?: string; approveTools?: boolean };
}

export function emptyCheckpoint(): Checkpoint {
  return { version: 1, exchanges: [], notes: {} };
}

/** Undefined if what is stored is not a checkpoint. */
export function readCheckpoint(stored: unknown): Checkpoint | undefined {
  return stored === null || stored === undefined
    ? emptyCheckpoint()
    : checkpointSchema.safeParse(stored).data;
}

/** The newest exchanges that fit. The last one always stays, shortened if it must be. */
export function trimExchanges(exchanges: ChatMessage[][], limits: Limits): ChatMessage[][] {
  const kept: ChatMessage[][] = [];
  let [messages, tokens] = [limits.historyMessages, limits.historyTokens];
  for (const whole of exchanges.toReversed()) {
    const fits = (exchange: ChatMessage[]): boolean =>
      exchange.length <= messages && tokensOf(exchange) <= tokens;
    if (kept.length > 0 && !fits(whole)) break;
    const exchange = fits(whole) ? whole : shortened(whole, tokens);
    kept.unshift(exchange);
    messages -= exchange.length;
    tokens -= tokensOf(exchange);
  }
  return kept;
}

function tokensOf(exchange: ChatMessage[]): number {
  return estimateTokens(JSON.stringify(exchange));
}

/** The question and the answer alone. No language takes much more than a token for a character. */
function shortened(exchange: ChatMessage[], tokens: number): ChatMessage[] {
  const clip = (said: ChatMessage | undefined): string =>
    said?.content.slice(0, Math.floor(tokens * 0.4)) ?? '';
  return [
    { role: 'user', content: clip(exchange[0]) },
    { role: 'assistant', content: clip(exchange.at(-1)) },
  ];
}
