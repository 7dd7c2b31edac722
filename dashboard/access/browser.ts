import { isIP } from 'node:net';
import type { FastifyRequest } from 'fastify';
import type { Config } from '../../core/config/schema.ts';
import { ApiError, sentence } from '../errors.ts';

/** Styles may be inline because charts and graphs position their parts that way. Scripts may not. */
const POLICY = [
  "default-src 'self'",
  "script-src 'self'",
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data: blob:",
  "object-src 'none'",
  "base-uri 'self'",
  "form-action 'self'",
  // Home Assistant shows an add-on in a frame, under its own origin.
  "frame-ancestors 'self'",
].join('; ');

export const SAFETY_HEADERS = {
  'content-security-policy': POLICY,
  'x-content-type-options': 'nosniff',
  'x-frame-options': 'SAMEORIGIN',
  'referrer-policy': 'no-referrer',
  'cross-origin-resource-policy': 'same-origin',
  'cross-origin-opener-policy': 'same-origin',
  'cache-control': 'no-store',
};

function nameIn(host: string): string {
  return host
    .toLowerCase()
    .replace(/\.?(:\d+)?$/, '')
    .replace(/^\[(.*)\]$/, '$1');
}

/** Stops a web page from reaching this port through a name of its own. No page can do that with an address. */
export function checkHost(host: string | undefined, config: Config): void {
  const name = nameIn(host ?? '');
  const known = ['localhost', config.HEARTH_HOST, ...config.HEARTH_ALLOWED_HOSTS].map(nameIn);
  if (isIP(name) || known.includes(name)) return;
  throw new ApiError(403, 'unknown_host', sentence('unknown_host'));
}

/** The path under which a proxy serves Hearth, if it says so. It is safe in a page and in a cookie. */
export function prefixOf({ headers }: FastifyRequest): string | undefined {
  const given = String(headers['x-ingress-path'] ?? headers['x-forwarded-prefix']);
  return /^((?:\/[\w~-][\w.~-]*)+)\/?$/.exec(given)?.[1];
}
