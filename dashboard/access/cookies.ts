import { createHmac } from 'node:crypto';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { type Clock, DAY, SECOND } from '../../core/clock.ts';
import type { SignIns } from '../../db/sign-ins.ts';
import { CSRF_HEADER } from '../contract/constants.ts';
import { ApiError, sentence } from '../errors.ts';
import type { Handlers } from '../handlers.ts';
import { prefixOf } from './browser.ts';
import type { Ingress } from './ingress.ts';
import { bearerOf, isSame, newSecret, type TokenCheck, unauthorised } from './token.ts';

const NAME = 'hearth_session';
const LIFETIME_MS = 30 * DAY;

function cookieOf(request: FastifyRequest): string {
  return request.cookies[NAME] ?? '';
}

function setCookie(reply: FastifyReply, value: string, lifetimeMs: number): void {
  reply.setCookie(NAME, value, {
    path: prefixOf(reply.request) ?? '/',
    maxAge: lifetimeMs / SECOND,
    httpOnly: true,
    sameSite: 'strict',
    secure: reply.request.headers['x-forwarded-proto'] === 'https',
  });
}

/** Lets in programs by the token, browsers by a cookie that they got for it, and Home Assistant's admins. */
export class Access {
  constructor(
    private readonly token: string,
    private readonly check: TokenCheck,
    private readonly signIns: SignIns,
    private readonly clock: Clock,
    private readonly ingress: Ingress,
  ) {}

  readonly guard = async (request: FastifyRequest): Promise<void> => {
    const bearer = bearerOf(request.raw);
    if (bearer !== undefined) return this.check.verify(bearer, request.ip);
    const csrfToken = await this.csrfTokenOf(request);
    if (!csrfToken) throw unauthorised();
    if (request.method === 'GET' || request.method === 'HEAD') return;
    if (!isSame(String(request.headers[CSRF_HEADER]), csrfToken))
      throw new ApiError(403, 'csrf', sentence('csrf', { header: CSRF_HEADER }));
  };

  readonly handlers: Handlers<'signIn' | 'getSignIn' | 'signOut'> = {
    signIn: async ({ body, reply }) => {
      await this.check.verify(body.token.trim(), reply.request.ip);
      // A browser's tabs share one cookie. A second would leave the first valid after signing out.
      const held = cookieOf(reply.request);
      if (await this.isSignedIn(held)) return { csrfToken: this.digest('csrf', held) };
      const [cookie, now] = [newSecret(), this.clock.now()];
      await this.signIns.add(this.digest('cookie', cookie), now, now + LIFETIME_MS);
      setCookie(reply, cookie, LIFETIME_MS);
      return { csrfToken: this.digest('csrf', cookie) };
    },
    getSignIn: async ({ reply }) => ({
      csrfToken: (await this.csrfTokenOf(reply.request)) ?? '',
      byHomeAssistant: this.ingress.carries(reply.request),
    }),
    signOut: async ({ reply }) => {
      await this.signIns.remove(this.digest('cookie', cookieOf(reply.request)));
      setCookie(reply, '', 0);
      return { ok: true };
    },
  };

  /** Undefined unless the browser is signed in. */
  private async csrfTokenOf(request: FastifyRequest): Promise<string | undefined> {
    const admin = await this.ingress.adminOf(request);
    if (admin) return this.digest('csrf', `ingress:${admin}`);
    const cookie = cookieOf(request);
    return (await this.isSignedIn(cookie)) ? this.digest('csrf', cookie) : undefined;
  }

  private async isSignedIn(cookie: string): Promise<boolean> {
    return cookie !== '' && this.signIns.has(this.digest('cookie', cookie), this.clock.now());
  }

  private digest(purpose: 'cookie' | 'csrf', cookie: string): string {
    return createHmac('sha256', this.token).update(`${purpose}:${cookie}`).digest('base64url');
  }
}
