import { createBullBoard } from '@bull-board/api';
import { FastifyAdapter } from '@bull-board/fastify';
import type { Queue } from 'bullmq';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { lanes } from '../core/conversation.ts';
import type { WakeQueue } from '../db/queue.ts';
import { ApiError } from './errors.ts';

export const QUEUES_PATH = '/queues';

/** bull-board, read-only: a job is only a wake-up, so a turn is retried from its trace instead. */
export async function serveQueues(
  app: FastifyInstance,
  queue: WakeQueue,
  guard: (request: FastifyRequest) => Promise<void>,
): Promise<void> {
  const serverAdapter = new FastifyAdapter().setBasePath(QUEUES_PATH);
  const uiConfig = { boardTitle: 'Hearth queues' };
  const board = createBullBoard({ queues: [], serverAdapter, options: { uiConfig } });
  // Its own handler would turn a refusal into a 500 with a stack trace.
  serverAdapter.setErrorHandler((error) => {
    const [status, code] = error instanceof ApiError ? [error.status, error.code] : [500, 'internal'];
    return { status: status as 500, body: { error: code, message: error.message } };
  });
  await app.register(async (scope) => {
    scope.addHook('onRequest', guard);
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
