import type { Cache } from '../cache.ts';
import { MemoryCache } from './memory.ts';

/** Keeps the promise of `Cache` for one that can fail: reads miss, and counters go on in this process. */
export function withFallback(shared: Cache): Cache {
  const local = new MemoryCache();
  return {
    get: (key) => shared.get(key).catch(() => undefined),
    set: (key, value, ttlMs) => shared.set(key, value, ttlMs).catch(() => {}),
    count: (key, windowMs) => shared.count(key, windowMs).catch(() => local.count(key, windowMs)),
    take: (key, rate) => shared.take(key, rate).catch(() => local.take(key, rate)),
  };
}
