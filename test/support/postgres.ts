import { execFileSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { chownSync, existsSync, mkdtempSync, readdirSync, realpathSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import pg from 'pg';
import { endProcess, freePort, spawnServer } from './server-process.ts';

const DEBIAN = '/usr/lib/postgresql';
const versions = existsSync(DEBIAN) ? readdirSync(DEBIAN).sort((a, b) => Number(b) - Number(a)) : [];

/** The server program, for `describeWith({ postgres }, …)`. */
export const postgres = [
  ...versions.map((version) => join(DEBIAN, version, 'bin')),
  ...(process.env.PATH ?? '').split(delimiter),
]
  .map((folder) => join(folder, 'postgres'))
  .find((path) => existsSync(path));

export interface PostgresServer {
  /** Of the `postgres` database. */
  url: string;
  /** Makes an empty database and returns its URL. */
  createDatabase(): Promise<string>;
  /** `crash` skips the shutdown checkpoint, so the next start must recover. */
  stop(how?: 'fast' | 'crash'): Promise<void>;
  start(): Promise<void>;
  restart(how?: 'fast' | 'crash'): Promise<void>;
  /** Stops it and deletes its files. */
  close(): Promise<void>;
}

/** A server of its own, on a free loopback port. Only a `durable` one calls fsync. */
export async function startPostgres({ durable = false } = {}): Promise<PostgresServer> {
  if (!postgres) throw new Error('PostgreSQL is not installed');
  const program = realpathSync(postgres);
  const folder = mkdtempSync(join(tmpdir(), 'hearth-postgres-'));
  const user = unprivilegedUser();
  if (user) chownSync(folder, user.uid, user.gid);
  const locale = process.platform === 'darwin' ? 'en_US.UTF-8' : 'C.UTF-8';
  const options = { ...user, cwd: folder, env: { LC_ALL: locale } };
  const initdb = ['-D', folder, '-U', 'hearth', '-A', 'trust', '-E', 'UTF8', '--no-sync'];
  execFileSync(join(dirname(program), 'initdb'), initdb, { ...options, stdio: 'pipe' });

  const port = await freePort();
  const settings = ['listen_addresses=127.0.0.1', 'unix_socket_directories=', 'max_connections=300'];
  if (!durable) settings.push('fsync=off', 'full_page_writes=off');
  const args = ['-D', folder, '-p', String(port), ...settings.flatMap((setting) => ['-c', setting])];
  const launch = () => spawnServer(program, args, /ready to accept connections/, options);
  let child = await launch();
  const server: PostgresServer = {
    url: `postgres://hearth@127.0.0.1:${port}/postgres`,
    createDatabase: () => createDatabase(server.url),
    stop: (how) => endProcess(child, how === 'crash' ? 'SIGQUIT' : 'SIGINT'),
    async start() {
      child = await launch();
    },
    restart: (how) => server.stop(how).then(server.start),
    // A run leaves tens of thousands of files. Blocked on them, Vitest would not see its workers end.
    close: () => server.stop('crash').then(() => rm(folder, { recursive: true, force: true })),
  };
  return server;
}

export async function createDatabase(serverUrl: string, template = 'template0'): Promise<string> {
  const name = `test_${randomBytes(6).toString('hex')}`;
  await withClient(serverUrl, (client) => client.query(`create database ${name} template ${template}`));
  return new URL(`/${name}`, serverUrl).href;
}

export async function withClient<T>(url: string, work: (client: pg.Client) => Promise<T>): Promise<T> {
  const client = new pg.Client(url);
  await client.connect();
  return work(client).finally(() => client.end());
}

/** PostgreSQL refuses to run as root. */
function unprivilegedUser() {
  if (process.getuid?.() !== 0) return undefined;
  const id = (flag: string) => Number(execFileSync('id', [flag, 'nobody'], { encoding: 'utf8' }));
  return { uid: id('-u'), gid: id('-g') };
}
