import { once } from 'node:events';
import { Redis } from 'ioredis';
import { SECOND } from '../../core/clock.ts';
import { messageOf } from '../../core/errors.ts';
import type { ReportHealth } from '../../core/health.ts';
import { newId } from '../../core/ids.ts';
import type { Logger } from '../../core/logger.ts';
import { Signals } from './engine.ts';
import type { HintCarrier } from './hints.ts';

export interface RedisLink extends HintCarrier {
  /** Fails at once while Redis is down. */
  client: Redis;
  /** Starts every key, so that two databases can share one Redis. */
  prefix: string;
  close(): Promise<void>;
}

/** Starts even when Redis is down: everything in it can be done without, only more slowly. */
export async function openRedis(
  url: string,
  prefix: string,
  { log, reportHealth }: { log: Logger; reportHealth: ReportHealth },
): Promise<RedisLink> {
  const client = new Redis(url, {
    enableOfflineQueue: false,
    autoResendUnfulfilledCommands: false,
    autoResubscribe: false,
    maxRetriesPerRequest: 0,
    commandTimeout: SECOND,
    // A server that has stopped answering counts as down, so that later commands do not each wait.
    socketTimeout: 3 * SECOND,
    disconnectTimeout: 100,
    retryStrategy: (attempt) => Math.min(attempt * 100, SECOND),
  });
  let down = false;
  client.on('ready', () => {
    if (down) log.info('Redis is back');
    down = false;
    reportHealth('redis', { state: 'up' });
  });
  client.on('error', (error) => {
    if (!down) log.warn(`Cannot reach Redis: ${messageOf(error)}. Check REDIS_URL. Replies will be slower.`);
    down = true;
    reportHealth('redis', { state: 'down', detail: messageOf(error) });
  });

  const id = newId();
  const channel = `${prefix}:hints`;
  const signals = new Signals();
  const subscriber = client.duplicate().on('error', () => {});
  let subscribed: Promise<unknown> | undefined;
  subscriber.on('ready', () => {
    subscribed = subscriber.subscribe(channel).catch(() => subscriber.disconnect(true));
  });
  subscriber.on('message', (_channel, text) => {
    if (!text.startsWith(id)) signals.emit('hint', text.slice(id.length));
  });

  const signal = AbortSignal.timeout(3 * SECOND);
  await Promise.allSettled([client, subscriber].map((redis) => once(redis, 'ready', { signal })));
  await subscribed;
  return {
    client,
    prefix,
    signals,
    broadcast: (text) => void client.publish(channel, id + text).catch(() => {}),
    async close() {
      // Lets the last hints and wake-ups out.
      await client.ping().catch(() => {});
      client.disconnect();
      subscriber.disconnect();
    },
  };
}
