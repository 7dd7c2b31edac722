import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join, sep } from 'node:path';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { prefixOf } from './access/browser.ts';
import { ApiError, notFound, sentence } from './errors.ts';

const NOT_A_PAGE = /^\/(api|assets)(\/|\?|$)/;

/** The way from a page to the UI's root. It is relative unless a proxy names its prefix, so any proxy works. */
function rootOf(request: FastifyRequest): string {
  const [path = ''] = request.url.split('?');
  const prefix = prefixOf(request);
  return prefix ? `${prefix}/` : `./${'../'.repeat(Math.max(path.split('/').length - 2, 0))}`;
}

/** The web UI, which holds no data and so needs no token. Any other address is one of its own pages. */
export async function servePages(app: FastifyInstance, folder: string): Promise<void> {
  const index = join(folder, 'index.html');
  await app.register(fastifyStatic, {
    root: folder,
    index: false,
    suppressWarning: true,
    cacheControl: false,
    allowedPath: (path) => !path.endsWith('/'),
    setHeaders(reply, path) {
      // Their names change with their content.
      if (path.startsWith(join(folder, 'assets') + sep))
        reply.header('cache-control', 'public, max-age=31536000, immutable');
    },
  });
  app.setNotFoundHandler(async (request, reply) => {
    const { method, url } = request;
    if (!['GET', 'HEAD'].includes(method) || NOT_A_PAGE.test(url)) throw notFound('route');
    if (!existsSync(index)) throw new ApiError(503, 'not_built', sentence('not_built'));
    return reply
      .code(200)
      .type('text/html; charset=utf-8')
      .send((await readFile(index, 'utf8')).replace('<head>', `<head><base href="${rootOf(request)}">`));
  });
}
