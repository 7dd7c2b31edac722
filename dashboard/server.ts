import { setMaxListeners } from 'node:events';
import { createServer, type RequestListener, type Server } from 'node:http';
import Fastify, { type FastifyError, type FastifyInstance } from 'fastify';
import { SetupError } from '../core/errors.ts';
import { plainText } from '../core/markdown.ts';
import { DatabaseUnavailableError } from '../core/unavailable.ts';
import { SignIns } from '../db/sign-ins.ts';
import { HouseholdError } from '../home/policy/vocabulary.ts';
import { checkHost, SAFETY_HEADERS } from './access/browser.ts';
import { Access } from './access/cookies.ts';
import { TokenCheck } from './access/token.ts';
import type { DashboardContext } from './context.ts';
import { API_ROOT } from './contract/constants.ts';
import { ApiError, badRequest, internalError } from './errors.ts';
import { languageOf, mount } from './mount.ts';
import { openApiDocument } from './openapi.ts';
import { servePages } from './pages.ts';
import { probeListener, probePaths } from './probes/probes.ts';
import { serveQueues } from './queues.ts';
import { actionHandlers } from './routes/actions.ts';
import { approvalHandlers } from './routes/approvals.ts';
import { ontologyHandlers } from './routes/ontology.ts';
import { overviewHandlers } from './routes/overview.ts';
import { peopleHandlers } from './routes/people.ts';
import { planHandlers } from './routes/plans.ts';
import { rerunHandlers } from './routes/reruns.ts';
import { ruleHandlers } from './routes/rules.ts';
import { sessionHandlers } from './routes/sessions.ts';
import { setupHandlers } from './routes/setup.ts';
import { turnHandlers } from './routes/turns.ts';
import { version } from './version.ts';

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
  const { guard, handlers } = new Access(token, check, new SignIns(storage.db), clock);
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
    checkHost(request.headers.host, config);
  });
  readEveryBodyAsJson(app);
  app.setErrorHandler((err, request, reply) => {
    const known = refusalOf(err, languageOf(request), request.routeOptions.bodyLimit);
    if (!known) log.error({ err, route: request.routeOptions.url }, 'a request failed');
    const { status, headers, body } = known ?? internalError();
    return reply.code(status).headers(headers).send(body);
  });

  mount(
    app,
    {
      ...handlers,
      ...sessionHandlers(context),
      ...turnHandlers(context),
      ...rerunHandlers(context),
      ...setupHandlers(context),
      ...overviewHandlers(context),
      ...peopleHandlers(context),
      ...ruleHandlers(context),
      ...approvalHandlers(context),
      ...actionHandlers(context),
      ...planHandlers(context),
      ...ontologyHandlers(context),
    },
    { guard, closing: closing.signal, log },
  );
  app.get(`${API_ROOT}/openapi.json`, { onRequest: guard }, async () => openApiDocument(version));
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
    parse(request, text, (error, body) => done(error && badRequest('The body is not valid JSON.'), body));
  });
}

function refusalOf(error: unknown, language: string, bodyLimit: number): ApiError | undefined {
  if (error instanceof ApiError) return error;
  if (error instanceof HouseholdError) return badRequest(plainText(error.reply(language)));
  if (error instanceof SetupError) return badRequest(error.message);
  if (error instanceof DatabaseUnavailableError)
    return new ApiError(503, 'unavailable', 'The database cannot be reached. Try again shortly.');
  const { statusCode = 500, message } = error as FastifyError;
  if (statusCode === 413) return new ApiError(413, 'too_large', `The body is over ${bodyLimit / 1024} kB.`);
  return statusCode < 500 ? new ApiError(statusCode, 'bad_request', message) : undefined;
}
