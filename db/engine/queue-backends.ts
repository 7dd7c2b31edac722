import { EventEmitter } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { BackendFactory, ConnectionOptions, PgQueryable } from 'bullmq';
import { type Connection, type Engine, JOBS_CHANNEL, withConnection } from './engine.ts';
import type { RedisLink } from './redis.ts';

const RETRY_MS = 200;

/** What BullMQ's classes need to reach one kind of store. */
export interface QueueBackend {
  factory: BackendFactory;
  prefix?: string;
  producer: ConnectionOptions;
  /** A connection that may block, and the way to cut it. */
  consumer(): { connection: ConnectionOptions; disconnect(): void };
  isUp(): boolean;
}

export async function redisBackend({ client, prefix }: RedisLink): Promise<QueueBackend> {
  const { createRedisBackend } = await import('./bullmq.ts');
  return {
    factory: createRedisBackend,
    prefix,
    producer: client,
    consumer() {
      const connection = client.duplicate({
        enableOfflineQueue: true,
        autoResendUnfulfilledCommands: true,
        maxRetriesPerRequest: null,
        commandTimeout: undefined,
        socketTimeout: undefined,
      });
      connection.on('error', () => {});
      return { connection, disconnect: () => connection.disconnect() };
    },
    isUp: () => client.status === 'ready',
  };
}

/** Jobs are only hints, so they need not wait for the disk. That halves the flushes of a turn. */
const UNLOG_QUEUE = `
  do $$ declare name text; begin
    perform pg_advisory_xact_lock(hashtext('hearth: unlog the queue'));
    foreach name in array '{job_log,job_dependency,job,dedup,dedup_next,event,meta}'::text[] loop
      if (select relpersistence from pg_class where oid = to_regclass('bullmq.' || name)) = 'p' then
        execute format('alter table bullmq.%I set unlogged', name);
      end if;
    end loop;
  end $$`;

export async function postgresBackend(engine: Engine): Promise<QueueBackend> {
  const { createPostgresBackend, runMigrations } = await import('./bullmq.ts');
  await withConnection(engine, async (connection) => {
    await runMigrations(queryableOn(connection));
    await connection.run({ text: UNLOG_QUEUE });
  });
  const connection = new PoolStandIn(engine) as unknown as ConnectionOptions;
  return {
    factory: createPostgresBackend as unknown as BackendFactory,
    producer: connection,
    consumer: () => ({ connection, disconnect: () => {} }),
    isUp: () => true,
  };
}

function queryableOn(connection: Connection): PgQueryable {
  return {
    query: (text, params) => connection.run({ text, params: params && [...params], int8AsText: true }),
  } as PgQueryable;
}

/**
 * Passes for a `pg.Pool`. BullMQ keeps a client checked out to listen on, which would take the
 * embedded database's only connection, so these clients borrow one for each statement instead.
 */
class PoolStandIn extends EventEmitter {
  private readonly clients = new Set<EventEmitter>();

  constructor(private readonly engine: Engine) {
    super();
    this.setMaxListeners(0);
    engine.signals.on('notification', (payload) => {
      for (const client of this.clients) client.emit('notification', { channel: JOBS_CHANNEL, payload });
    });
  }

  async query(text: string, params?: unknown[]): Promise<unknown> {
    try {
      return await withConnection(this.engine, (connection) => queryableOn(connection).query(text, params));
    } catch (error) {
      // BullMQ tries again at once after an error that it does not know, and would leave no time for anything else.
      await sleep(RETRY_MS);
      throw error;
    }
  }

  async connect(): Promise<EventEmitter> {
    const client = Object.assign(new EventEmitter(), {
      // The engine is already listening.
      query: async (text: string, params?: unknown[]) =>
        /^(?:UN)?LISTEN |'application_name'/m.test(text) ? { rows: [] } : this.query(text, params),
      release: (): void => void this.clients.delete(client),
    });
    this.clients.add(client);
    return client;
  }

  async end(): Promise<void> {}
}
