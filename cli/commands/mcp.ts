import { conversationOf } from '../../core/conversation.ts';
import { SetupError } from '../../core/errors.ts';
import { operator } from '../../core/person.ts';
import { repeat } from '../../core/repeat.ts';
import { createWebServer } from '../../mcp/servers/web/configured.ts';
import { OutsideClients } from '../../mcp/serving/server.ts';
import { serveStdio } from '../../mcp/serving/transports.ts';
import { withTerminal } from '../terminal/session.ts';

const CHECK_WORKER_MS = 2000;

/** Serves one built-in server's tools, as the operator. A running Hearth does the work, or else a worker here. */
export function serveMcp(server: string): Promise<void> {
  return withTerminal(async (session) => {
    const { config, storage, log } = session.runtime;
    if (server === 'web' && !createWebServer(config))
      throw new SetupError('No search engine is set. Set SEARXNG_URL or TAVILY_API_KEY.');
    await session.begin();
    const failed = (err: unknown): void => log.error({ err }, 'no worker could be started');
    const stop = repeat(CHECK_WORKER_MS, () => session.ensureWorker(), failed);
    const conversation = conversationOf({ channel: 'mcp', chatId: server }, operator.id);
    await serveStdio(
      new OutsideClients(storage).serverFor({ conversation, name: `hearth mcp ${server}`, server }),
    );
    await stop();
  });
}
