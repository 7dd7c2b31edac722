import { createHash, randomBytes, timingSafeEqual } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import { SECOND } from '../../core/clock.ts';
import type { Sql } from '../../db/database.ts';
import { Settings } from '../../db/settings.ts';
import { ApiError, sentence } from '../errors.ts';

const FREE_MISTAKES = 10;
/** After those, how long an address must wait for each further try. */
const PAUSE_MS = { loopback: SECOND, other: 15 * SECOND };

export function newSecret(): string {
  return randomBytes(32).toString('base64url');
}

/** Every process of a fleet gets the same one. */
export function storedToken(sql: Sql): Promise<string> {
  return new Settings(sql).getOrSet('http.token', newSecret());
}

/** Takes the same time wherever the two differ, and whatever their lengths. */
export function isSame(a: string, b: string): boolean {
  const digest = (text: string): Buffer => createHash('sha256').update(text).digest();
  return timingSafeEqual(digest(a), digest(b));
}

export function bearerOf({ headers }: IncomingMessage): string | undefined {
  return /^Bearer +(.+)$/i.exec(headers.authorization ?? '')?.[1];
}

export function unauthorised(why = 'no_token'): ApiError {
  return new ApiError(401, 'unauthorized', sentence(why), { 'www-authenticate': 'Bearer' });
}

function tooMany(waitMs: number): ApiError {
  const seconds = Math.ceil(waitMs / SECOND);
  return new ApiError(429, 'too_many_attempts', sentence('too_many_attempts', { seconds }), {
    'retry-after': String(seconds),
  });
}

/** Checks the admin token, and slows down whoever guesses at it. */
export class TokenCheck {
  /** When each address will have been forgiven all of its mistakes. */
  private readonly clearAt = new LRUCache<string, number>({ max: 10_000 });
  private readonly held = new Set<string>();

  constructor(private readonly token: string) {}

  /** Throws unless `given` is the token. */
  async verify(given: string | undefined, address = ''): Promise<void> {
    if (given === undefined) throw unauthorised();
    const isLoopback = /^(::1$|(::ffff:)?127\.)/.test(address);
    const pauseMs = isLoopback ? PAUSE_MS.loopback : PAUSE_MS.other;
    const owedMs = (): number => Math.max((this.clearAt.get(address) ?? 0) - performance.now(), 0);
    const waitMs = owedMs() - (FREE_MISTAKES - 1) * pauseMs;
    if (this.held.has(address)) throw tooMany(pauseMs);
    if (waitMs > 0) {
      if (!isLoopback) throw tooMany(waitMs);
      // All of this machine shares one address, so one try at a time is held back instead of refused.
      this.held.add(address);
      await sleep(waitMs);
      this.held.delete(address);
    }
    if (isSame(given, this.token)) return;
    this.clearAt.set(address, performance.now() + owedMs() + pauseMs);
    throw waitMs > 0 ? tooMany(pauseMs) : unauthorised('wrong_token');
  }
}
