import { setMaxListeners } from 'node:events';
import { createServer, type RequestListener, type Server } from 'node:http';
import cookies from '@fastify/cookie';
import Fastify, { type FastifyInstance } from 'fastify';
import { SignIns } from '../db/sign-ins.ts';
import { checkHost, SAFETY_HEADERS } from './access/browser.ts';
import { Access } from './access/cookies.ts';
import { Ingress } from './access/ingress.ts';
import { TokenCheck } from './access/token.ts';
import type { DashboardContext } from './context.ts';
import { badRequest, internalError } from './errors.ts';
import { serveMcp } from './mcp.ts';
import { languageOf, mount } from './mount.ts';
import { servePages } from './pages.ts';
import { probeListener, probePaths } from './probes/probes.ts';
import { serveQueues } from './queues.ts';
import { refusalOf } from './refusals.ts';
import { handlersOf } from './routes/index.ts';

const BODY_LIMIT = 128 * 1024;

export interface Dashboard {
  /** Not yet listening. */
  server: Server;
  /** Ends streams and waits, which would otherwise hold the server open. */
  close(): void;
}

export async function createDashboard(context: DashboardContext, token: string): Promise<Dashboard> {
  const { config, storage, clock, log } = context;
  const check = new TokenCheck(token);
  const ingress = new Ingress(config.HEARTH_INGRESS_FROM, context.homeUsers);
  const { guard, handlers } = new Access(token, check, new SignIns(storage.db), clock, ingress);
  const closing = new AbortController();
  setMaxListeners(0, closing.signal);

  const probes = probeListener(context, check);
  const app = Fastify({
    bodyLimit: BODY_LIMIT,
    routerOptions: { ignoreTrailingSlash: true, maxParamLength: 300 },
    // Probes come by whatever name an orchestrator uses, so they go round the Host check.
    serverFactory: (listener: RequestListener) =>
      createServer((request, response) => {
        const [path = ''] = (request.url ?? '').split('?');
        (probePaths.includes(path) ? probes : listener)(request, response);
      }),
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
  await mount(app, { ...handlers, ...handlersOf(context) }, { guard, closing: closing.signal, log });
  serveMcp(app, context, check);
  await serveQueues(app, storage.queue, guard, log);
  await servePages(app, context.uiFolder);
  await app.ready();
  return { server: app.server, close: () => closing.abort() };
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
