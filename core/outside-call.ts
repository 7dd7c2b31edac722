import { z } from 'zod';

/** The event by which an outside MCP client's request becomes a turn of the person whom it acts for. */
export const OUTSIDE_CALL = 'mcp_request';
/** The key of the message that holds the result. The turn's own reply holds receipts and questions. */
export const RESULT_KEY = 'mcp:result';

export const outsideCall = z.object({
  /** Keeps to the tools of one server. */
  server: z.string().optional(),
  /** Without it, the result is the list of tools. */
  call: z.object({ name: z.string(), args: z.unknown() }).optional(),
});
export type OutsideCall = z.infer<typeof outsideCall>;
