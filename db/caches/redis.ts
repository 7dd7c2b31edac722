import type { Redis } from 'ioredis';
import type { Cache } from '../cache.ts';

const COUNT = `
  local count = redis.call('incr', KEYS[1])
  if count == 1 then redis.call('pexpire', KEYS[1], ARGV[1]) end
  return count`;

/**
 * The key holds the time at which the bucket will be full again, by the server's clock. More than a
 * bucketful can be owed only if that clock has stepped back.
 */
const TAKE = `
  local time = redis.call('time')
  local now = time[1] * 1000 + math.floor(time[2] / 1000)
  local every, burst = tonumber(ARGV[1]), tonumber(ARGV[2])
  local owed = math.max((tonumber(redis.call('get', KEYS[1])) or 0) - now, 0)
  if owed > burst * every + 1000 then owed = 0 end
  local wait = math.ceil(owed - (burst - 1) * every)
  if wait > 0 then return wait end
  redis.call('set', KEYS[1], string.format('%.3f', now + owed + every), 'px', math.ceil(owed + every) + 1)
  return 0`;

export class RedisCache implements Cache {
  constructor(
    private readonly redis: Redis,
    private readonly prefix: string,
  ) {}

  async get(key: string): Promise<string | undefined> {
    return (await this.redis.get(`${this.prefix}:value:${key}`)) ?? undefined;
  }

  async set(key: string, value: string, ttlMs: number): Promise<void> {
    const name = `${this.prefix}:value:${key}`;
    await (ttlMs > 0 ? this.redis.set(name, value, 'PX', Math.ceil(ttlMs)) : this.redis.del(name));
  }

  async count(key: string, windowMs: number): Promise<number> {
    return Number(await this.redis.eval(COUNT, 1, `${this.prefix}:count:${key}`, Math.ceil(windowMs)));
  }

  async take(key: string, { everyMs, burst }: { everyMs: number; burst: number }): Promise<number> {
    return Number(await this.redis.eval(TAKE, 1, `${this.prefix}:bucket:${key}`, everyMs, burst));
  }
}
