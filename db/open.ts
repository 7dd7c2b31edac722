import { type Clock, SECOND } from '../core/clock.ts';
import type { Config } from '../core/config/schema.ts';
import type { ReportHealth } from '../core/health.ts';
import { newId } from '../core/ids.ts';
import type { Logger } from '../core/logger.ts';
import type { Cache } from './cache.ts';
import { withFallback } from './caches/fallback.ts';
import { MemoryCache } from './caches/memory.ts';
import { PostgresCache } from './caches/postgres.ts';
import { RedisCache } from './caches/redis.ts';
import type { Sql } from './database.ts';
import { Embedded } from './engine/embedded.ts';
import type { Engine } from './engine/engine.ts';
import { busOn } from './engine/hints.ts';
import { openPostgres } from './engine/postgres.ts';
import { postgresBackend, redisBackend } from './engine/queue-backends.ts';
import type { RedisLink } from './engine/redis.ts';
import { databaseOn } from './engine/sql.ts';
import { PostgresInbox } from './inbox.ts';
import { migrate } from './migrate.ts';
import { WakeQueue } from './queue.ts';
import type { Storage } from './storage.ts';

/** Loading BullMQ and readying its SQL would hold up the messages that waited for an embedded start. */
const QUEUE_DELAY_MS = 3 * SECOND;

export interface StorageOptions {
  config: Pick<Config, 'DATABASE_URL' | 'REDIS_URL' | 'HEARTH_DATA_DIR' | 'HEARTH_DATABASE_POOL'>;
  log: Logger;
  clock: Clock;
  reportHealth: ReportHealth;
  /** A long-running process. Only one can use an embedded database. */
  isService?: boolean;
}

/** Opens the storage that the configuration chooses, and brings its tables up to date. */
export async function openStorage(options: StorageOptions): Promise<Storage> {
  const { config, log, isService = false } = options;
  const engine = config.DATABASE_URL
    ? await openPostgres(config.DATABASE_URL, config.HEARTH_DATABASE_POOL, log)
    : new Embedded(config.HEARTH_DATA_DIR, isService, log);
  try {
    return await storageOn(engine, options);
  } catch (error) {
    await engine.close();
    throw error;
  }
}

async function storageOn(engine: Engine, options: StorageOptions): Promise<Storage> {
  const { config, log, clock } = options;
  const db = databaseOn(engine);
  await db.transaction(migrate);
  const redis = config.REDIS_URL ? await connectRedis(config.REDIS_URL, db, options) : undefined;
  const bus = busOn(redis ?? engine, log);
  const mode = redis ? 'fleet' : config.DATABASE_URL ? 'postgres' : 'embedded';
  const delay = mode === 'embedded' && options.isService ? QUEUE_DELAY_MS : undefined;
  const queue = new WakeQueue(() => (redis ? redisBackend(redis) : postgresBackend(engine)), log, delay);
  let closing: Promise<void> | undefined;
  const close = async (): Promise<void> => {
    await queue.close();
    await redis?.close();
    await engine.close();
  };
  return {
    mode,
    processId: newId(),
    db,
    urgent: engine.connectUrgently ? databaseOn({ connect: engine.connectUrgently }) : db,
    bus,
    queue,
    cache: mode === 'embedded' ? new MemoryCache() : sharedCache(db, redis),
    inbox: new PostgresInbox(db, queue, bus, clock),
    close: () => (closing ??= close()),
  };
}

async function connectRedis(url: string, sql: Sql, options: StorageOptions): Promise<RedisLink> {
  const { openRedis } = await import('./engine/redis.ts');
  const [database] = await sql.query<{ name: string }>('select current_database() as name');
  return openRedis(url, `hearth:${database?.name}`, options);
}

function sharedCache(sql: Sql, redis: RedisLink | undefined): Cache {
  return withFallback(redis ? new RedisCache(redis.client, redis.prefix) : new PostgresCache(sql));
}
