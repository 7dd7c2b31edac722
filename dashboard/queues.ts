import { createBullBoard } from '@bull-board/api';
import { FastifyAdapter } from '@bull-board/fastify';
import type { Queue } from 'bullmq';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { lanes } from '../core/conversation.ts';
import type { Logger } from '../core/logger.ts';
import type { WakeQueue } from '../db/queue.ts';
import { prefixOf } from './access/browser.ts';
import { ApiError, internalError } from './errors.ts';

export const QUEUES_PATH = '/queues';
/** Its page asks Google for fonts, and has no option not to. */
const REMOTE_LINK = /<link href="https:[^>]*>/g;

/** bull-board, read-only: a job is only a wake-up, so a turn is retried from its trace instead. */
export async function serveQueues(
  app: FastifyInstance,
  queue: WakeQueue,
  guard: (request: FastifyRequest) => Promise<void>,
  log: Logger,
): Promise<void> {
  const serverAdapter = new FastifyAdapter().setBasePath(QUEUES_PATH);
  const uiConfig = { boardTitle: 'Hearth queues' };
  const board = createBullBoard({ queues: [], serverAdapter, options: { uiConfig } });
  // Its own handler would turn a refusal into a 500 with a stack trace.
  serverAdapter.setErrorHandler((err) => {
    if (!(err instanceof ApiError)) log.error({ err }, 'the queues could not be shown');
    const refusal = err instanceof ApiError ? err : internalError();
    return { status: refusal.status as 500, body: refusal.body() };
  });
  await app.register(async (scope) => {
    scope.addHook('onRequest', guard);
    scope.addHook('onSend', async (request, reply, body) =>
      typeof body === 'string' && String(reply.getHeader('content-type')).startsWith('text/html')
        ? body.replace(REMOTE_LINK, '').replace('<base href="', `<base href="${prefixOf(request) ?? ''}`)
        : body,
    );
    // At each visit, since a queue whose start failed is replaced.
    scope.addHook('preHandler', async () => {
      const { BullMQAdapter } = await import('@bull-board/api/bullMQAdapter');
      const queues = await Promise.all(lanes.map((lane) => queue.queueOf(lane)));
      // Its types name only Redis, but it reads a queue through methods that both backends have.
      board.setQueues(queues.map((each) => new BullMQAdapter(each as Queue, { readOnlyMode: true })));
    });
    await scope.register(serverAdapter.registerPlugin(), { prefix: QUEUES_PATH });
  });
}
