import { z } from 'zod';
import type { Conversation } from './conversation.ts';
import type { Input } from './turn.ts';

/** The event by which an outside MCP client's request becomes a turn of the person whom it acts for. */
export const OUTSIDE_CALL = 'mcp_request';
/** The key of the message that holds the result. The turn's own reply holds receipts and questions. */
export const RESULT_KEY = 'mcp:result';

export interface OutsideClient {
  /** Says whom it acts for. */
  conversation: Conversation;
  /** What an approval calls it: the name of its token, and never one that it gives itself. */
  name: string;
  /** Offer only this server's tools. */
  server?: string;
}

export const outsideCall = z.object({
  client: z.string().optional(),
  /** Keeps to the tools of one server. */
  server: z.string().optional(),
  /** Without it, the result is the list of tools. */
  call: z.object({ name: z.string(), args: z.unknown() }).optional(),
});
export type OutsideCall = z.infer<typeof outsideCall>;

/** The name of the outside client whose request this is. */
export function clientOf(input: Input): string | undefined {
  const isOutside = input.kind === 'event' && input.name === OUTSIDE_CALL;
  return isOutside ? outsideCall.parse(input.payload).client : undefined;
}
