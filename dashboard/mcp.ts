import type { FastifyInstance, FastifyRequest } from 'fastify';
import { conversationOf } from '../core/conversation.ts';
import type { OutsideClient } from '../core/outside-call.ts';
import { operator } from '../core/person.ts';
import { TOKEN_PREFIX } from '../core/secrets.ts';
import { Tokens } from '../db/tokens.ts';
import { bearerOf, type TokenCheck } from './access/token.ts';
import type { DashboardContext } from './context.ts';
import { ApiError, sentence } from './errors.ts';

const ADMIN_TOKEN = { id: 'admin', personId: operator.id, name: 'HEARTH_ADMIN_TOKEN' };

/** Serves /mcp to the holder of a person's token or the admin token. A browser's cookie does not count here. */
export function serveMcp(app: FastifyInstance, context: DashboardContext, check: TokenCheck): void {
  const tokens = new Tokens(context.storage.db);
  const callers = new WeakMap<FastifyRequest, OutsideClient>();

  async function identify(request: FastifyRequest): Promise<OutsideClient> {
    const secret = bearerOf(request.raw);
    const token = secret?.startsWith(TOKEN_PREFIX)
      ? await tokens.use(secret, context.clock.now())
      : undefined;
    if (!token) await check.verify(secret, request.ip);
    const { id, personId, name } = token ?? ADMIN_TOKEN;
    return { conversation: conversationOf({ channel: 'mcp', chatId: id }, personId), name };
  }

  /** Runs before the body is read. */
  async function onRequest(request: FastifyRequest): Promise<void> {
    const { origin, host } = request.headers;
    if (origin && origin.replace(/^https?:\/\//, '') !== host)
      throw new ApiError(403, 'foreign_origin', sentence('mcp_origin'));
    callers.set(request, await identify(request));
    if (request.method !== 'POST')
      throw new ApiError(405, 'method_not_allowed', sentence('mcp_method'), { allow: 'POST' });
  }

  app.all('/mcp', { onRequest }, async (request, reply) => {
    reply.hijack();
    await context.answerMcp(callers.get(request) as OutsideClient, request.raw, reply.raw, request.body);
  });
}
