import type { Step } from '../core/home.ts';
import { json, type Sql } from './database.ts';

export interface Denial {
  turnId: string;
  callId: string;
  personId: string;
  /** Absent when a rule refused it. */
  deniedBy?: string;
  tool: string;
  entityIds: string[];
  steps?: Step[];
  /** Markdown. */
  text: string;
  at: number;
}

/** The part of the action record that was never sent. */
export class Denials {
  constructor(private readonly sql: Sql) {}

  async add({
    turnId,
    callId,
    personId,
    deniedBy,
    tool,
    entityIds,
    steps = [],
    text,
    at,
  }: Denial): Promise<void> {
    await this.sql.query(
      `insert into denials (turn_id, call_id, person_id, denied_by, tool, entity_ids, steps, text, started_at)
       values ($1, $2, $3, $4, $5, $6, $7, $8, $9) on conflict do nothing`,
      [turnId, callId, personId, deniedBy ?? null, tool, entityIds, json(steps), text, new Date(at)],
    );
  }

  async forgetBefore(time: number): Promise<void> {
    await this.sql.query('delete from denials where started_at < $1', [new Date(time)]);
  }
}
