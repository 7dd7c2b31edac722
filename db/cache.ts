/**
 * Short-lived values and counters, shared across the fleet. All of it can vanish at any moment.
 * Nothing here throws or hangs when Redis is down: reads miss, and counters go on in this process.
 */
export interface Cache {
  get(key: string): Promise<string | undefined>;
  set(key: string, value: string, ttlMs: number): Promise<void>;
  /** Adds one and returns the count. The first call starts a window of `windowMs`. */
  count(key: string, windowMs: number): Promise<number>;
  /**
   * Takes one token from a bucket that holds `burst` and gains one every `everyMs`. Returns 0, or,
   * having taken nothing, the milliseconds until there is one.
   */
  take(key: string, rate: { everyMs: number; burst: number }): Promise<number>;
}
