import { z } from 'zod';
import { done, id, type Route, time } from './route.ts';

const token = z.object({
  id,
  personId: id,
  personName: z.string(),
  name: z.string(),
  createdAt: time,
  usedAt: time.nullable(),
});

export const tokenRoutes = {
  listTokens: {
    method: 'GET',
    path: '/tokens',
    summary: 'The tokens with which MCP clients act for people at /mcp',
    response: z.object({ tokens: z.array(token) }),
  },
  createToken: {
    method: 'POST',
    path: '/tokens',
    summary: 'Make a token for a person',
    body: z.object({ personId: id, name: z.string().trim().min(1).max(40) }),
    response: z.object({ id, token: z.string().describe('Shown only now: Hearth keeps its hash') }),
  },
  revokeToken: {
    method: 'DELETE',
    path: '/tokens/:id',
    summary: 'Revoke a token',
    response: done,
  },
} as const satisfies Record<string, Route>;
