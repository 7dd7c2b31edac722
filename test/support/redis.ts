import { existsSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { Redis } from 'ioredis';
import { endProcess, freePort, spawnServer } from './server-process.ts';

/** The server program, for `describeWith({ redis }, …)`. */
export const redis = (process.env.PATH ?? '')
  .split(delimiter)
  .map((folder) => join(folder, 'redis-server'))
  .find((path) => existsSync(path));

export interface RedisServer {
  url: string;
  stop(): Promise<void>;
  /** It comes back empty. */
  start(): Promise<void>;
  restart(): Promise<void>;
  wipe(): Promise<void>;
  /** Keeps its connections open and answers nothing. Returns the way to thaw it. */
  freeze(): () => void;
  close(): Promise<void>;
}

/** A server of its own, on a free loopback port. It writes no files. */
export async function startRedis(): Promise<RedisServer> {
  const program = redis;
  if (!program) throw new Error('Redis is not installed');
  const port = await freePort();
  const args = [
    '--bind',
    '127.0.0.1',
    '--port',
    String(port),
    '--save',
    '',
    '--dbfilename',
    `none-${port}.rdb`,
  ];
  const launch = () => spawnServer(program, args, /Ready to accept connections/, { cwd: tmpdir() });
  let child = await launch();
  const server: RedisServer = {
    url: `redis://127.0.0.1:${port}`,
    stop: () => endProcess(child, 'SIGKILL'),
    async start() {
      child = await launch();
    },
    restart: () => server.stop().then(server.start),
    async wipe() {
      const client = new Redis(server.url);
      await client.flushall().finally(() => client.disconnect());
    },
    freeze() {
      child.kill('SIGSTOP');
      return () => void child.kill('SIGCONT');
    },
    close: () => server.stop(),
  };
  return server;
}
