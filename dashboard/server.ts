import { setMaxListeners } from 'node:events';
import { createServer, type RequestListener, type Server } from 'node:http';
import { lazily } from '../core/lazily.ts';
import { TokenCheck } from './access/token.ts';
import type { DashboardContext } from './context.ts';
import { internalError } from './errors.ts';
import { probeListener, probePaths } from './probes/probes.ts';

export interface Dashboard {
  /** Not yet listening. */
  server: Server;
  /** Ends streams and waits, which would otherwise hold the server open. */
  close(): void;
}

/** The web framework and the routes load at the first visit, which in many homes never comes. */
export function createDashboard(context: DashboardContext, token: string): Dashboard {
  const check = new TokenCheck(token);
  const closing = new AbortController();
  setMaxListeners(0, closing.signal);
  const probes = probeListener(context, check);
  const app = lazily(async () => (await import('./app.ts')).createApp(context, token, check, closing.signal));
  const visits: RequestListener = (request, response) =>
    app().then(
      ({ routing }) => routing(request, response),
      (err) => {
        context.log.error({ err }, 'the dashboard could not be loaded');
        response.writeHead(500, { 'content-type': 'application/json' });
        response.end(JSON.stringify(internalError().body()));
      },
    );
  // Probes come by whatever name an orchestrator uses, so they go round the Host check.
  const server = createServer((request, response) => {
    const [path = ''] = (request.url ?? '').split('?');
    (probePaths.includes(path) ? probes : visits)(request, response);
  });
  return { server, close: () => closing.abort() };
}
