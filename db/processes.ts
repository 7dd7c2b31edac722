import { hostname } from 'node:os';
import { SECOND } from '../core/clock.ts';
import type { Health } from '../core/health.ts';
import { json, type Sql } from './database.ts';

export const HEARTBEAT_MS = 2 * SECOND;

/** A part of a process reports only what it knows. */
export interface ProcessReport {
  role?: string;
  health?: Record<string, Health>;
  takesTurns?: boolean;
  running?: number;
  /** Its turns act on the simulated home. */
  simulated?: boolean;
  /** Of the home that its turns act on. */
  timeZone?: string;
}

export interface ProcessStatus extends ProcessReport {
  id: string;
  host: string;
  pid: number;
  startedAt: Date;
  seenAt: Date;
}

/** Which processes are alive, and how their parts are doing. */
export class Processes {
  constructor(private readonly sql: Sql) {}

  async beat(id: string, report: ProcessReport): Promise<void> {
    await this.sql.query(
      `insert into processes (id, host, pid, report) values ($1, $2, $3, $4)
       on conflict (id) do update set seen_at = now(), report = processes.report || $4`,
      [id, hostname(), process.pid, json(report)],
    );
  }

  async leave(id: string): Promise<void> {
    await this.sql.query('delete from processes where id = $1', [id]);
  }

  async alive(): Promise<ProcessStatus[]> {
    const rows = await this.sql.query<ProcessStatus & { report: ProcessReport }>(
      `select id, host, pid, report, started_at as "startedAt", seen_at as "seenAt" from processes
       where seen_at > now() - interval '${4 * HEARTBEAT_MS} ms' order by started_at`,
    );
    return rows.map(({ report, ...row }) => ({ ...report, ...row }));
  }
}
