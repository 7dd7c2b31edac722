import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import { SECOND } from '../../core/clock.ts';
import { messageOf, SetupError } from '../../core/errors.ts';
import { newId } from '../../core/ids.ts';
import type { Logger } from '../../core/logger.ts';
import { borrow, type Engine, JOBS_CHANNEL, SESSION_SETTINGS, Signals } from './engine.ts';

const HINTS_CHANNEL = 'hearth_hints';
/** A NOTIFY payload holds under 8,000 bytes. */
const PARTS = /.{1,7900}/g;
const MAX_UNSENT_PARTS = 5000;
/** Two, so that a notice which waits for a lock cannot hold up the leases. */
const URGENT_CONNECTIONS = 2;

export async function openPostgres(url: string, poolSize: number, log: Logger): Promise<Engine> {
  // A process frozen inside a transaction must not keep its row locks.
  const settings = [...SESSION_SETTINGS, 'idle_in_transaction_session_timeout=5s'];
  const config: pg.ClientConfig = {
    connectionString: url,
    application_name: 'hearth',
    options: settings.map((setting) => `-c ${setting}`).join(' '),
    connectionTimeoutMillis: 10 * SECOND,
    keepAlive: true,
    keepAliveInitialDelayMillis: 10 * SECOND,
  };
  const listener = new Listener(config, log);
  await listener.start().catch((error) => {
    throw new SetupError(
      `Cannot connect to PostgreSQL: ${messageOf(error)}. Check DATABASE_URL, and that the server is running.`,
    );
  });
  const keptBack = Math.min(URGENT_CONNECTIONS, Math.floor(poolSize / 4));
  const pool = poolOf(config, poolSize - keptBack);
  const urgent = keptBack > 0 ? poolOf(config, keptBack) : undefined;
  return {
    connect: () => borrow(pool, spoilsConnection),
    connectUrgently: urgent && (() => borrow(urgent, spoilsConnection)),
    signals: listener.signals,
    broadcast: (text) => listener.broadcast(text),
    close: async () => void (await Promise.all([listener.close(), pool.end(), urgent?.end()])),
  };
}

function poolOf(config: pg.ClientConfig, max: number): pg.Pool {
  const pool = new pg.Pool({ ...config, max, idleTimeoutMillis: 60 * SECOND });
  // Without listeners, a server restart would end the process. The query in flight gets the error too.
  return pool.on('error', () => {}).on('connect', (client) => client.on('error', () => {}));
}

function spoilsConnection(error: unknown): boolean {
  if (!(error instanceof pg.DatabaseError)) return !(error instanceof TypeError);
  // The server is going away, or a migration has changed the columns of a prepared statement.
  return /^(?:08|57P|25P03)/.test(error.code ?? '') || error.routine === 'RevalidateCachedQuery';
}

/** The one connection outside the pool. It carries notifications both ways, and reconnects for ever. */
class Listener {
  readonly signals = new Signals();
  private readonly id = newId();
  private readonly closing = new AbortController();
  private client: pg.Client | undefined;
  private unsent: string[] = [];
  private sending: Promise<void> | undefined;
  private sentParts = 0;
  /** The parts of one hint commit together, so they arrive together and in order. */
  private received = '';

  constructor(
    private readonly config: pg.ClientConfig,
    private readonly log: Logger,
  ) {}

  async start(): Promise<void> {
    const client = new pg.Client(this.config);
    client.on('error', () => {}).on('notification', (message) => this.receive(message));
    try {
      await client.connect();
      await client.query(`listen ${JOBS_CHANNEL}; listen ${HINTS_CHANNEL}; set synchronous_commit = off`);
      this.closing.signal.throwIfAborted();
    } catch (error) {
      await client.end();
      throw error;
    }
    this.received = '';
    this.client = client.once('end', () => void this.reconnect());
  }

  broadcast(text: string): void {
    if (!this.client || this.unsent.length > MAX_UNSENT_PARTS) return;
    // The counter keeps Postgres from folding equal payloads, and a full stop ends the hint.
    for (const part of `${Buffer.from(text).toString('base64')}.`.match(PARTS) ?? []) {
      this.unsent.push(`${this.id} ${this.sentParts++} ${part}`);
    }
    this.sending ??= this.send(this.client);
  }

  async close(): Promise<void> {
    this.closing.abort();
    await this.sending;
    await this.client?.end();
  }

  private async send(client: pg.Client): Promise<void> {
    while (this.unsent.length > 0) {
      await client
        .query('select pg_notify($1, part) from unnest($2::text[]) as part', [
          HINTS_CHANNEL,
          this.unsent.splice(0),
        ])
        .catch((err) => this.log.debug({ err }, 'hints were lost'));
    }
    this.sending = undefined;
  }

  private receive({ channel, payload = '' }: pg.Notification): void {
    if (channel === JOBS_CHANNEL) return void this.signals.emit('notification', payload);
    const [sender, , part = ''] = payload.split(' ');
    if (sender === this.id) return;
    this.received += part;
    if (!part.endsWith('.')) return;
    const text = Buffer.from(this.received.slice(0, -1), 'base64').toString();
    this.received = '';
    this.signals.emit('hint', text);
  }

  private async reconnect(): Promise<void> {
    const { signal } = this.closing;
    this.client = undefined;
    if (!signal.aborted) this.log.warn('lost PostgreSQL; reconnecting');
    while (!signal.aborted && !this.client) {
      await sleep(250, undefined, { signal })
        .then(() => this.start())
        .then(() => this.log.info('PostgreSQL is back'))
        .catch(() => {});
    }
  }
}
