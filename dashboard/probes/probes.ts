import type { IncomingMessage, RequestListener } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { SECOND } from '../../core/clock.ts';
import { Statistics } from '../../db/statistics.ts';
import { bearerOf, type TokenCheck } from '../access/token.ts';
import type { ProcessContext } from '../context.ts';
import { ApiError, internalError, sentence } from '../errors.ts';

export const probePaths = ['/healthz', '/readyz', '/metrics'];

interface Answer {
  status: number;
  headers: Record<string, string>;
  body: string;
}

function jsonAnswer(status: number, body: object, headers = {}): Answer {
  return { status, headers: { 'content-type': 'application/json', ...headers }, body: JSON.stringify(body) };
}

/** Hearth answers without Home Assistant or a model, so only the database and a shutdown count. */
async function readiness({ storage, isDraining }: ProcessContext): Promise<Answer> {
  if (isDraining()) return jsonAnswer(503, { status: 'draining' });
  const ping = new Statistics(storage.db).ping().then(() => true);
  const isUp = await Promise.race([ping.catch(() => false), sleep(3 * SECOND, false, { ref: false })]);
  return isUp ? jsonAnswer(200, { status: 'ready' }) : jsonAnswer(503, { status: 'no_database' });
}

async function answer(request: IncomingMessage, context: ProcessContext, check: TokenCheck): Promise<Answer> {
  const [path] = (request.url ?? '').split('?');
  if (path === '/healthz') return jsonAnswer(200, { status: 'ok' });
  if (path === '/readyz') return readiness(context);
  if (path !== '/metrics') throw new ApiError(404, 'not_found', sentence('not_here'));
  await check.verify(bearerOf(request), request.socket.remoteAddress);
  const { type, body } = await (await import('./metrics.ts')).readMetrics(context);
  return { status: 200, headers: { 'content-type': type }, body };
}

/** Health and metrics on plain Node, so that a worker or a dispatcher need not load a web framework. */
export function probeListener(context: ProcessContext, check: TokenCheck): RequestListener {
  const refuse = (err: unknown): Answer => {
    if (!(err instanceof ApiError)) context.log.error({ err }, 'a probe failed');
    const refusal = err instanceof ApiError ? err : internalError();
    return jsonAnswer(refusal.status, refusal.body(), refusal.headers);
  };
  return async (request, response) => {
    const { status, headers, body } = await answer(request, context, check).catch(refuse);
    response.writeHead(status, { ...headers, 'cache-control': 'no-store' }).end(body);
  };
}
