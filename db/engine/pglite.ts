import { execFile } from 'node:child_process';
import fs from 'node:fs';
import { dirname, join } from 'node:path';
import { Duplex } from 'node:stream';
import { promisify } from 'node:util';
import { setFlagsFromString } from 'node:v8';
import type { Extension, PGlite } from '@electric-sql/pglite';
import pg from 'pg';
import { messageOf, SetupError } from '../../core/errors.ts';
import { packageFile } from '../../core/package-file.ts';
import { borrow, type Engine, JOBS_CHANNEL, SESSION_SETTINGS, Signals } from './engine.ts';

const SETTINGS = [
  ...SESSION_SETTINGS,
  // fdatasync, the default, is a no-op in this build.
  'wal_sync_method=fsync',
  // The system caches the files too, and gives that memory back when another program needs it.
  'shared_buffers=4MB',
  // Shared memory is sized by these, and there is only ever one connection. A restore locks every table.
  'max_connections=4',
  'superuser_reserved_connections=0',
  'max_wal_senders=0',
  'autovacuum_worker_slots=1',
  'max_locks_per_transaction=1024',
  'min_wal_size=32MB',
  'max_wal_size=64MB',
];

const WASI_EIO = 29;

/** PGlite behind the ordinary `pg` driver, as a pool of one. The caller holds the folder's lock. */
export async function openPglite(folder: string): Promise<Omit<Engine, 'broadcast'>> {
  if (!fs.existsSync(folder)) await createCluster(folder);
  const pglite = await startPglite(folder).catch((error) => {
    throw new SetupError(
      `The embedded database in ${folder} cannot be opened: ${messageOf(error)}. ` +
        'Move that folder away and load a backup with `hearth restore FILE`.',
    );
  });
  const signals = new Signals();
  const pool = new pg.Pool({
    max: 1,
    idleTimeoutMillis: 0,
    user: 'postgres',
    database: 'postgres',
    ssl: false,
    stream: () => new PgliteSocket(pglite),
  });
  const client = await pool.connect();
  client.on('notification', ({ payload = '' }) => signals.emit('notification', payload));
  await client.query(`listen ${JOBS_CHANNEL}`);
  client.release();
  return {
    connect: () => borrow(pool, () => false),
    signals,
    async close() {
      await pool.end();
      await keepingExitCode(() => pglite.close());
    },
  };
}

async function startPglite(dataDir: string): Promise<PGlite> {
  // Optimising PostgreSQL's code takes some 20 MB and seconds of CPU, and a home's queries are short.
  for (const flag of ['--liftoff-only', '--no-wasm-dynamic-tiering', '--no-wasm-tier-up'])
    setFlagsFromString(flag);
  const [{ PGlite }, { pg_trgm }, { vector }] = await Promise.all([
    import('@electric-sql/pglite'),
    import('@electric-sql/pglite/contrib/pg_trgm'),
    import('@electric-sql/pglite-pgvector'),
  ]);
  // -F turns fsync off.
  const defaults = PGlite.defaultStartParams.filter((param) => param !== '-F');
  const startParams = [...defaults, ...SETTINGS.flatMap((setting) => ['-c', setting])];
  const extensions = { pg_trgm, vector, realFsync };
  return keepingExitCode(() => PGlite.create({ dataDir, startParams, extensions }));
}

/**
 * Emscripten's file system has no fsync of its own. It gets one before Postgres starts, so that crash
 * recovery reaches the disk too. The hook is undocumented, so a test counts the calls.
 */
const realFsync: Extension = {
  name: 'fsync',
  async setup(_pglite, options) {
    const install = ({ NODEFS }: { NODEFS: { stream_ops: Record<string, unknown> } }): void => {
      NODEFS.stream_ops.fsync = ({ nfd }: { nfd?: number }): number => {
        try {
          if (nfd !== undefined) fs.fsyncSync(nfd);
          return 0;
        } catch (error) {
          // Some systems cannot flush a folder, or a file that is open only for reading.
          return ['EPERM', 'EINVAL', 'EBADF'].includes((error as NodeJS.ErrnoException).code ?? '')
            ? 0
            : WASI_EIO;
        }
      };
    };
    return { emscriptenOpts: { ...options, preRun: [...options.preRun, install] } };
  },
};

/** Emscripten reports the exit status of its program as that of the whole process. */
async function keepingExitCode<T>(work: () => Promise<T>): Promise<T> {
  const { exitCode } = process;
  try {
    return await work();
  } finally {
    process.exitCode = exitCode;
  }
}

/**
 * Runs initdb in a child, because it takes some 400 MB that a process never gives back, and under
 * another name, so that an interrupted first start leaves no half-made database.
 */
async function createCluster(folder: string): Promise<void> {
  const parent = dirname(folder);
  for (const name of fs.readdirSync(parent).filter((name) => name.startsWith('.initdb-'))) {
    fs.rmSync(join(parent, name), { recursive: true, force: true, maxRetries: 3 });
  }
  const draft = fs.mkdtempSync(join(parent, '.initdb-'));
  const script = packageFile('db/engine/initdb.mjs');
  // The code runs once, so optimising it would only slow it down.
  await promisify(execFile)(process.execPath, ['--liftoff-only', '--max-semi-space-size=1', script, draft], {
    env: {},
  });
  const files = fs.readdirSync(draft, { recursive: true, withFileTypes: true }).filter((at) => at.isFile());
  for (let at = 0; at < files.length; at += 32) {
    await Promise.all(files.slice(at, at + 32).map((file) => flush(join(file.parentPath, file.name))));
  }
  fs.renameSync(draft, folder);
}

async function flush(path: string): Promise<void> {
  const file = await fs.promises.open(path, 'r+');
  await file.sync().finally(() => file.close());
}

/** What `pg` needs of a socket. */
class PgliteSocket extends Duplex {
  constructor(private readonly pglite: PGlite) {
    super();
  }

  connect(): void {
    process.nextTick(() => this.emit('connect'));
  }

  setNoDelay(): void {}
  ref(): void {}
  unref(): void {}
  override _read(): void {}

  override _writev(writes: { chunk: Buffer }[], done: (error?: Error) => void): void {
    const request = Buffer.concat(writes.map(({ chunk }) => chunk));
    const response: Buffer[] = [];
    const onRawData = (data: Uint8Array): void => void response.push(Buffer.from(data));
    // PGlite is synchronous: without this, a run of queries would keep timers and sockets waiting.
    setImmediate(() =>
      this.pglite.execProtocolRawStream(request, { syncToFs: false, onRawData }).then(() => {
        done();
        if (response.length > 0) this.push(Buffer.concat(response));
      }, done),
    );
  }

  override _final(done: () => void): void {
    this.push(null);
    done();
  }
}
