import type { HomeInput } from '../../demo/home-file.ts';
import { startDemoHome } from '../../demo/server.ts';
import { type Env, HearthProcess, type RunOptions } from '../support/hearth.ts';
import { type Script, startModel } from '../support/model/index.ts';
import { startPostgres } from '../support/postgres.ts';
import { startRedis } from '../support/redis.ts';
import { startTelegram } from '../support/telegram/index.ts';

export type Role = 'start' | 'dispatcher' | 'worker' | 'dashboard';

export interface StageOptions {
  /** How many members the household has. Their ids count from 1. */
  people: number;
  /** Their ids follow the members'. */
  admins?: number;
  script: Script;
  home?: HomeInput;
  /** False lifts Telegram's flood limits, and Hearth's pacing and rate limits with them. */
  paced?: boolean;
  durable?: boolean;
  env?: Env;
  run?: RunOptions;
}

const UNPACED = {
  TELEGRAM_PACING: 'off',
  HEARTH_MESSAGES_PER_MINUTE: '1000000',
  HEARTH_TOOL_CALLS_PER_MINUTE: '1000000',
};

export type Stage = Awaited<ReturnType<typeof startStage>>;

/** All that surrounds a fleet, on loopback: its own PostgreSQL and Redis, and the three stand-ins. */
export async function startStage({ people, script, paced = true, durable, ...options }: StageOptions) {
  const [telegram, model, home, postgres, redis] = await Promise.all([
    startTelegram({ floodLimits: paced }),
    startModel({ script, record: false }),
    startDemoHome({ port: 0, home: options.home, timeZone: 'UTC' }),
    startPostgres({ durable }),
    startRedis(),
  ]);
  const writers = Array.from({ length: people }, (_, at) => telegram.user({ id: at + 1 }));
  const admins = Array.from({ length: options.admins ?? 0 }, (_, at) =>
    telegram.user({ id: people + at + 1 }),
  );
  const env: Env = {
    ...telegram.env,
    ...model.env,
    HA_URL: home.url,
    HA_TOKEN: home.token,
    DATABASE_URL: postgres.url,
    REDIS_URL: redis.url,
    HEARTH_MEMBERS: writers.map(({ id }) => id).join(),
    HEARTH_ADMINS: admins.map(({ id }) => id).join() || undefined,
    ...(paced ? {} : UNPACED),
    ...options.env,
  };
  const processes: HearthProcess[] = [];

  function spawn(role: Role, more?: Env): HearthProcess {
    const hearth = new HearthProcess([role], { ...env, ...more }, options.run);
    processes.push(hearth);
    return hearth;
  }

  async function start(role: Role, more?: Env): Promise<HearthProcess> {
    const hearth = spawn(role, more);
    await hearth.printed(/Hearth is running/);
    return hearth;
  }

  async function close(): Promise<void> {
    await Promise.all(processes.map((hearth) => hearth.kill()));
    await Promise.all([telegram, model, home, postgres, redis].map((server) => server.close()));
  }

  return { telegram, model, home, postgres, redis, writers, admins, env, processes, spawn, start, close };
}
