import { hostname } from 'node:os';
import { SECOND } from '../core/clock.ts';
import type { Health } from '../core/health.ts';
import { json, type Sql } from './database.ts';

export const HEARTBEAT_MS = 2 * SECOND;

const ALIVE = `seen_at > now() - interval '${4 * HEARTBEAT_MS} ms'`;

export interface ProcessStatus {
  id: string;
  role: string;
  host: string;
  pid: number;
  health: Record<string, Health>;
  takesTurns: boolean;
  running: number;
  startedAt: Date;
  seenAt: Date;
}

/** Which processes are alive, and how their parts are doing. */
export class Processes {
  constructor(private readonly sql: Sql) {}

  /** What is absent stays as last reported. */
  async beat(
    id: string,
    {
      role,
      health,
      takesTurns,
      running,
    }: Partial<Pick<ProcessStatus, 'role' | 'health' | 'takesTurns' | 'running'>>,
  ): Promise<void> {
    await this.sql.query(
      `insert into processes (id, host, pid, role, health, takes_turns, running)
       values ($1, $2, $3, coalesce($4, 'command'), coalesce($5::jsonb, '{}'), coalesce($6, false), coalesce($7, 0))
       on conflict (id) do update set seen_at = now(), role = coalesce($4, processes.role),
         health = coalesce($5, processes.health), takes_turns = coalesce($6, processes.takes_turns),
         running = coalesce($7, processes.running)`,
      [id, hostname(), process.pid, role, health && json(health), takesTurns, running],
    );
  }

  async leave(id: string): Promise<void> {
    await this.sql.query('delete from processes where id = $1', [id]);
  }

  alive(): Promise<ProcessStatus[]> {
    return this.sql.query(
      `select id, role, host, pid, health, takes_turns as "takesTurns", running, started_at as "startedAt",
         seen_at as "seenAt"
       from processes where ${ALIVE} order by started_at`,
    );
  }
}
