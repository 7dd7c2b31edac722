import { LRUCache } from 'lru-cache';
import type { Cache } from '../cache.ts';

export class MemoryCache implements Cache {
  private readonly values = new LRUCache<string, string>({
    maxSize: 16_000_000,
    sizeCalculation: (value, key) => key.length + value.length + 100,
    ttlResolution: 0,
  });
  private readonly counters = new LRUCache<string, number>({ max: 20_000, ttlResolution: 0 });
  /** When each bucket will be full again. */
  private readonly buckets = new LRUCache<string, number>({ max: 20_000 });

  async get(key: string): Promise<string | undefined> {
    return this.values.get(key);
  }

  async set(key: string, value: string, ttlMs: number): Promise<void> {
    if (ttlMs > 0) this.values.set(key, value, { ttl: Math.ceil(ttlMs) });
    else this.values.delete(key);
  }

  async count(key: string, windowMs: number): Promise<number> {
    const count = (this.counters.get(key) ?? 0) + 1;
    this.counters.set(key, count, { ttl: Math.ceil(windowMs), noUpdateTTL: count > 1 });
    return count;
  }

  async take(key: string, { everyMs, burst }: { everyMs: number; burst: number }): Promise<number> {
    const now = performance.now();
    const owed = Math.max((this.buckets.get(key) ?? 0) - now, 0);
    const wait = Math.ceil(owed - (burst - 1) * everyMs);
    if (wait > 0) return wait;
    this.buckets.set(key, now + owed + everyMs);
    return 0;
  }
}
