import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { SECOND } from '../../core/clock.ts';
import { messageOf, SetupError } from '../../core/errors.ts';
import type { Health } from '../../core/health.ts';
import { lazily } from '../../core/lazily.ts';
import { packageFile } from '../../core/package-file.ts';
import { storedToken, TokenCheck } from '../../dashboard/access/token.ts';
import type { ProcessContext } from '../../dashboard/context.ts';
import { probeListener } from '../../dashboard/probes/probes.ts';
import { createDashboard } from '../../dashboard/server.ts';
import type { Runtime } from '../../features/host.ts';
import type { HomeClient } from '../../mcp/servers/home-assistant/client.ts';

export interface Listening {
  url: string;
  /** Absent when the operator set the token, which is then not Hearth's to print. */
  signInUrl?: string;
}

export interface Http {
  /** Undefined if a worker or dispatcher found the port taken. `home` is that of a worker in this process. */
  listen(home?: HomeClient): Promise<Listening | undefined>;
}

/**
 * The probes, and with `withDashboard` the API and the web UI. Open it before the other roles and
 * listen after them: it is then unready as soon as they begin to drain, and answers until they are done.
 */
export async function openHttp(
  runtime: Runtime,
  health: ReadonlyMap<string, Health>,
  withDashboard: boolean,
): Promise<Http> {
  const { config, storage, secrets, log, onClose } = runtime;
  const token = config.HEARTH_ADMIN_TOKEN ?? (await storedToken(storage.db));
  secrets.add(token);
  let isDraining = false;
  let sharedHome: HomeClient | undefined;
  const context: ProcessContext = { ...runtime, health, isDraining: () => isDraining };
  const workspace = lazily(async () => (await import('./workspace.ts')).openWorkspace(runtime, sharedHome));
  const mcp = lazily(async () => (await import('./mcp.ts')).mcpOverHttp(runtime));
  const homeUsers = async (): Promise<unknown> =>
    sharedHome?.send({ type: 'config/auth/list' }, new AbortController().signal);

  const uiFolder = packageFile('dist/dashboard/ui');
  const { server, close } = withDashboard
    ? createDashboard(
        {
          ...context,
          uiFolder,
          workspace,
          homeUsers,
          answerMcp: async (...exchange) => (await mcp())(...exchange),
        },
        token,
      )
    : { server: createServer(probeListener(context, new TokenCheck(token))), close: undefined };
  onClose(() => Promise.all([close?.(), shut(server)]));

  return {
    async listen(home) {
      sharedHome = home;
      onClose(() => {
        isDraining = true;
      });
      try {
        await once(server.listen(config.HEARTH_PORT, config.HEARTH_HOST), 'listening');
      } catch (error) {
        const isTaken = (error as NodeJS.ErrnoException).code === 'EADDRINUSE';
        const cause = isTaken
          ? `Port ${config.HEARTH_PORT} is in use. Stop the program that has it, or set HEARTH_PORT to another.`
          : `Cannot listen on HEARTH_HOST and HEARTH_PORT: ${messageOf(error)}.`;
        if (withDashboard || !isTaken) throw new SetupError(cause);
        log.warn({ cause }, 'going on without /healthz, /readyz and /metrics');
        return undefined;
      }
      const url = urlOf(server.address() as AddressInfo);
      // A browser never sends the fragment, so the token reaches no proxy's log.
      return { url, signInUrl: config.HEARTH_ADMIN_TOKEN ? undefined : `${url}/#token=${token}` };
    },
  };
}

function urlOf({ address, port }: AddressInfo): string {
  const host = ['0.0.0.0', '::'].includes(address) ? '127.0.0.1' : address;
  return `http://${host.includes(':') ? `[${host}]` : host}:${port}`;
}

/** Answers that are on their way get a moment. */
async function shut(server: Server): Promise<void> {
  const timer = setTimeout(() => server.closeAllConnections(), SECOND);
  await new Promise((resolve) => server.close(resolve));
  clearTimeout(timer);
}
