import { accessSync, constants, existsSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import type { Config } from '../../core/config/schema.ts';
import type { Health } from '../../core/health.ts';
import type { Database } from '../../db/database.ts';
import { CLUSTER_FOLDER, Embedded } from '../../db/engine/embedded.ts';
import { openPostgres } from '../../db/engine/postgres.ts';
import { databaseOn } from '../../db/engine/sql.ts';
import { migrate } from '../../db/migrate.ts';
import { Processes, type ProcessStatus } from '../../db/processes.ts';
import { Rules } from '../../db/rules.ts';
import type { Base } from '../../features/host.ts';
import type { WayInMarks } from '../../home/policy/ways-in.ts';
import { bounded, CONNECTION_MS, type Finding, failed } from './finding.ts';

export interface Stored {
  findings: Finding[];
  running: ProcessStatus[];
  waysIn: WayInMarks;
}

type Contents = Omit<Stored, 'findings'>;

const EMPTY: Contents = { running: [], waysIn: new Map() };

const FOLDER_FIX = 'Set HEARTH_DATA_DIR to a folder on a local disk that this user can write to.';

export async function checkDatabase(base: Base): Promise<Stored> {
  const { DATABASE_URL: url, HEARTH_DATA_DIR } = base.config;
  const folder = resolve(HEARTH_DATA_DIR);
  const ok = (detail: string): Finding => ({ part: 'Database', state: 'ok', detail });
  try {
    if (!url && !existsSync(join(folder, CLUSTER_FOLDER))) {
      requireWritable(folder);
      return { findings: [ok(`embedded; the first start makes it in ${folder}`)], ...EMPTY };
    }
    // The embedded database may first have to recover from a power cut.
    const contents = await bounded(url ? CONNECTION_MS : 3 * CONNECTION_MS, () => visit(base));
    const where = url ? `PostgreSQL at ${new URL(url).host}` : `embedded, in ${folder}`;
    return { findings: [ok(where), ...processFindings(contents.running, base.config)], ...contents };
  } catch (error) {
    const fix = url ? 'Check DATABASE_URL, and that the server is running.' : FOLDER_FIX;
    return { findings: [failed('Database', error, fix)], ...EMPTY };
  }
}

function requireWritable(folder: string): void {
  if (!existsSync(folder)) requireWritable(dirname(folder));
  else if (statSync(folder).isDirectory()) accessSync(folder, constants.W_OK);
  else throw new Error(`${folder} is not a folder`);
}

async function visit({ config, log }: Base): Promise<Contents> {
  const engine = config.DATABASE_URL
    ? await openPostgres(config.DATABASE_URL, 1, log)
    : new Embedded(config.HEARTH_DATA_DIR, false, log);
  return rehearseStart(databaseOn(engine)).finally(() => engine.close());
}

/** Migrates and rolls back, and so meets whatever a start would: a wrong encoding, no rights, newer tables. */
async function rehearseStart(db: Database): Promise<Contents> {
  const rollBack = new Error('a rehearsal');
  let contents = EMPTY;
  await db
    .transaction(async (sql) => {
      await migrate(sql);
      contents = { running: await new Processes(sql).alive(), waysIn: (await new Rules(sql).load()).waysIn };
      throw rollBack;
    })
    .catch((error) => {
      if (error !== rollBack) throw error;
    });
  return contents;
}

function processFindings(running: ProcessStatus[], { HA_URL }: Config): Finding[] {
  const roles = running.flatMap(({ role }) => role ?? []);
  if (roles.length === 0) return [];
  const workers = running.filter(({ role, takesTurns }) => role && takesTurns);
  const part = 'Running';
  const detail = roles.map((role) => (role === 'all' ? 'hearth start' : role)).join(', ');
  if (roles.every((role) => role === 'dispatcher' || role === 'dashboard')) {
    return [{ part, state: 'fail', detail: `${detail}, but no worker`, fix: 'Start `hearth worker`.' }];
  }
  if (workers.length > 1 && workers.some(({ simulated }) => simulated)) {
    const fix =
      'Give every worker the same HA_URL and HA_TOKEN. `hearth demo-home` is a home they can share.';
    return [{ part, state: 'fail', detail: `${detail}; the workers are in different homes`, fix }];
  }
  if (HA_URL && workers.some(({ simulated }) => simulated)) {
    return [{ part, state: 'warn', detail: `${detail}, still in the simulated home`, fix: 'Restart it.' }];
  }
  return [{ part, state: 'ok', detail }];
}

export async function checkRedis({ config: { REDIS_URL: url }, log }: Base): Promise<Finding[]> {
  const part = 'Redis';
  if (!url) return [{ part, state: 'off', detail: 'only a fleet needs REDIS_URL' }];
  const { openRedis } = await import('../../db/engine/redis.ts');
  let health: Health | undefined;
  const link = await openRedis(url, 'hearth:doctor', { log, reportHealth: (_, now) => (health = now) });
  try {
    if (health?.state !== 'up') throw new Error(health?.detail ?? 'It does not answer');
    const info = await link.client.info();
    const policy = /^maxmemory_policy:(\S+)/m.exec(info)?.[1] ?? 'noeviction';
    if (policy === 'noeviction') return [{ part, state: 'ok', detail: new URL(url).host }];
    const detail = `it evicts keys (${policy}), which can delay replies`;
    return [{ part, state: 'warn', detail, fix: 'Set maxmemory-policy to noeviction in redis.conf.' }];
  } catch (error) {
    return [failed(part, error, 'Check REDIS_URL with its password, and that the server is running.')];
  } finally {
    await link.close();
  }
}
