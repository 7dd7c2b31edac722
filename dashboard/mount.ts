import type { OutgoingHttpHeaders } from 'node:http';
import swagger from '@fastify/swagger';
import type { FastifyInstance, FastifyReply, FastifyRequest, FastifySchema } from 'fastify';
import { jsonSchemaTransform, validatorCompiler } from 'fastify-type-provider-zod';
import { z } from 'zod';
import { SECOND } from '../core/clock.ts';
import { DEFAULT_LANGUAGE, languageOfTag, languages } from '../core/language.ts';
import type { Logger } from '../core/logger.ts';
import { version } from '../core/version.ts';
import { API_ROOT, EVENT_STREAM } from './contract/constants.ts';
import { type Route, type RouteName, routesByTag } from './contract/index.ts';
import { problem } from './contract/route.ts';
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
  return (
    tags.map((tag) => languages.find((code) => code === languageOfTag(tag))).find(Boolean) ?? DEFAULT_LANGUAGE
  );
}

function schemaOf(operationId: string, tag: string, route: Route): FastifySchema {
  const {
    summary,
    path,
    query,
    body,
    response = z.unknown(),
    produces = 'application/json',
    isPublic,
  } = route;
  return {
    operationId,
    summary,
    tags: [tag],
    ...(isPublic && { security: [] }),
    ...(path.includes(':id') && { params: z.object({ id: z.string() }) }),
    ...(query && { querystring: query }),
    ...(body && { body }),
    response: {
      200: { description: 'Success', content: { [produces]: { schema: response } } },
      default: problem.describe('A refusal'),
    },
  };
}

/** A form sends its empty fields too, and a body whose fields are all optional may be left out. */
async function dropBlanks(request: FastifyRequest): Promise<void> {
  const given = Object.entries(request.query as object).filter(([, value]) => value !== '');
  request.query = Object.fromEntries(given);
  request.body ??= {};
}

function callOf(reply: FastifyReply, closing: AbortSignal): Call<RouteName> {
  const { request } = reply;
  const ended = new AbortController();
  const end = (): void => {
    closing.removeEventListener('abort', end);
    ended.abort();
  };
  closing.addEventListener('abort', end);
  reply.raw.once('close', end);
  if (closing.aborted || request.socket.destroyed) end();
  return {
    id: (request.params as { id?: string }).id ?? '',
    query: request.query,
    body: request.body,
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

/** Serves every route of the contract, and its OpenAPI document. Access is checked before the body is read. */
export async function mount(
  app: FastifyInstance,
  handlers: Handlers<RouteName>,
  { guard, closing, log }: Mounting,
): Promise<void> {
  app.setValidatorCompiler(validatorCompiler);
  // The compiler has checked each answer against its schema.
  app.setSerializerCompiler(() => JSON.stringify);
  await app.register(swagger, {
    transform: jsonSchemaTransform,
    hideUntagged: true,
    openapi: {
      openapi: '3.1.0',
      info: { title: 'Hearth', version },
      security: [{ token: [] }],
      components: {
        securitySchemes: { token: { type: 'http', scheme: 'bearer', description: 'HEARTH_ADMIN_TOKEN' } },
      },
    },
  });
  app.get(`${API_ROOT}/openapi.json`, { onRequest: guard }, async () => app.swagger());

  for (const [tag, routes] of Object.entries(routesByTag)) {
    for (const [name, route] of Object.entries<Route>(routes)) {
      const handle = handlers[name as RouteName] as (call: Call<RouteName>) => Promise<unknown>;
      const isStream = route.produces === EVENT_STREAM;
      app.route({
        method: route.method,
        url: API_ROOT + route.path,
        schema: schemaOf(name, tag, route),
        bodyLimit: route.bodyLimit,
        exposeHeadRoute: !isStream,
        onRequest: route.isPublic ? [] : guard,
        preValidation: dropBlanks,
        async handler(_request, reply) {
          const result = await handle(callOf(reply, closing));
          return isStream ? stream(reply, result as Feed<unknown>, log) : result;
        },
      });
    }
  }
}
