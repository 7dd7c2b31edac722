import cookies from '@fastify/cookie';
import Fastify, { type FastifyInstance } from 'fastify';
import { SignIns } from '../db/sign-ins.ts';
import { checkHost, SAFETY_HEADERS } from './access/browser.ts';
import { Access } from './access/cookies.ts';
import { Ingress } from './access/ingress.ts';
import type { TokenCheck } from './access/token.ts';
import type { DashboardContext } from './context.ts';
import { badRequest, internalError } from './errors.ts';
import { serveMcp } from './mcp.ts';
import { languageOf, mount } from './mount.ts';
import { servePages } from './pages.ts';
import { serveQueues } from './queues.ts';
import { refusalOf } from './refusals.ts';
import { handlersOf } from './routes/index.ts';

const BODY_LIMIT = 128 * 1024;

/** The API, the web UI and `/mcp`. `closing` ends their streams and waits. */
export async function createApp(
  context: DashboardContext,
  token: string,
  check: TokenCheck,
  closing: AbortSignal,
): Promise<FastifyInstance> {
  const { config, storage, clock, log } = context;
  const ingress = new Ingress(config.HEARTH_INGRESS_FROM, context.homeUsers);
  const { guard, handlers } = new Access(token, check, new SignIns(storage.db), clock, ingress);
  const app = Fastify({
    bodyLimit: BODY_LIMIT,
    routerOptions: { ignoreTrailingSlash: true, maxParamLength: 300 },
  });
  app.addHook('onRequest', async (request, reply) => {
    reply.headers(SAFETY_HEADERS);
    // The sidebar comes by whatever name Home Assistant has.
    if (!(await ingress.adminOf(request))) checkHost(request.headers.host, config);
  });
  readEveryBodyAsJson(app);
  app.setErrorHandler((err, request, reply) => {
    const known = refusalOf(err, request.routeOptions.bodyLimit);
    if (!known) log.error({ err, route: request.routeOptions.url }, 'a request failed');
    const refusal = known ?? internalError();
    return reply
      .code(refusal.status)
      .headers(refusal.headers)
      .send(refusal.body(languageOf(request)));
  });

  await app.register(cookies);
  await mount(app, { ...handlers, ...handlersOf(context) }, { guard, closing, log });
  serveMcp(app, context, check);
  await serveQueues(app, storage.queue, guard, log);
  await servePages(app, context.uiFolder);
  await app.ready();
  return app;
}

/** `curl -d` labels JSON as a form, and many clients label an empty body as JSON. */
function readEveryBodyAsJson(app: FastifyInstance): void {
  const parse = app.getDefaultJsonParser('error', 'ignore');
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('*', { parseAs: 'buffer' }, (request, bytes, done) => {
    const text = bytes.toString().trim();
    if (!text) return done(null, undefined);
    parse(request, text, (error, body) => done(error && badRequest('not_json'), body));
  });
}
