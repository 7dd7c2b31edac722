import type { OutgoingHttpHeaders } from 'node:http';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { z } from 'zod';
import { SECOND } from '../core/clock.ts';
import { DEFAULT_LANGUAGE, languageOfTag } from '../core/language.ts';
import type { Logger } from '../core/logger.ts';
import { API_ROOT, EVENT_STREAM } from './contract/constants.ts';
import { type Route, type RouteName, routes } from './contract/index.ts';
import { badRequest } from './errors.ts';
import type { Call, Feed, Handlers } from './handlers.ts';

/** Proxies close a stream that stays silent. */
const KEEP_ALIVE_MS = 15 * SECOND;
/** A reader that falls this far behind is cut off. It reconnects, and catches up from the database. */
const MAX_UNREAD_BYTES = 4 * 1024 * 1024;

interface Mounting {
  guard(request: FastifyRequest): Promise<void>;
  closing: AbortSignal;
  log: Logger;
}

export function languageOf(request: FastifyRequest): string {
  const tags = (request.headers['accept-language'] ?? '').split(/[,;\s]+/);
  return tags.map((tag) => languageOfTag(tag)).find(Boolean) ?? DEFAULT_LANGUAGE;
}

function parsed(schema: z.ZodType | undefined, value: unknown): unknown {
  const result = schema?.safeParse(value);
  if (!result?.error) return result?.data;
  const problems = result.error.issues.map(({ path, message }) => `${path.join('.') || 'body'}: ${message}`);
  throw badRequest(problems.slice(0, 5).join('; '));
}

function callOf(route: Route, reply: FastifyReply, closing: AbortSignal): Call<RouteName> {
  const { request } = reply;
  const ended = new AbortController();
  const end = (): void => {
    closing.removeEventListener('abort', end);
    ended.abort();
  };
  closing.addEventListener('abort', end);
  reply.raw.once('close', end);
  if (closing.aborted || request.socket.destroyed) end();
  // A form sends its empty fields too.
  const query = Object.fromEntries(
    Object.entries(request.query as object).filter(([, value]) => value !== ''),
  );
  return {
    id: (request.params as { id?: string }).id ?? '',
    query: parsed(route.query, query),
    body: parsed(route.body, request.body ?? {}),
    language: languageOf(request),
    signal: ended.signal,
    reply,
  } as Call<RouteName>;
}

async function stream(reply: FastifyReply, feed: Feed<unknown>, log: Logger): Promise<void> {
  const { raw } = reply;
  const headers = reply.type(`${EVENT_STREAM}; charset=utf-8`).header('x-accel-buffering', 'no').getHeaders();
  reply.hijack();
  raw.writeHead(200, { ...(headers as OutgoingHttpHeaders), connection: 'close' });
  const write = (text: string): void => {
    if (raw.writableLength > MAX_UNREAD_BYTES) raw.destroy();
    else raw.write(text);
  };
  write('retry: 2000\n\n');
  const timer = setInterval(() => write(':\n\n'), KEEP_ALIVE_MS);
  await feed((event, id) => write(`${id ? `id: ${id}\n` : ''}data: ${JSON.stringify(event)}\n\n`)).catch(
    (err) => log.warn({ err }, 'an event stream failed'),
  );
  clearInterval(timer);
  raw.end();
}

/** Serves every route of the contract. Access is checked before the body is read. */
export function mount(app: FastifyInstance, handlers: Handlers<RouteName>, mounting: Mounting): void {
  for (const [name, route] of Object.entries<Route>(routes)) {
    const handle = handlers[name as RouteName] as (call: Call<RouteName>) => Promise<unknown>;
    const isStream = route.produces === EVENT_STREAM;
    app.route({
      method: route.method,
      url: API_ROOT + route.path,
      bodyLimit: route.bodyLimit,
      exposeHeadRoute: !isStream,
      onRequest: route.isPublic ? [] : mounting.guard,
      async handler(_request, reply) {
        const result = await handle(callOf(route, reply, mounting.closing));
        return isStream ? stream(reply, result as Feed<unknown>, mounting.log) : result;
      },
    });
  }
}
