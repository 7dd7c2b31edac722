import type { Step } from '../core/home.ts';
import type { ToolOutcome } from '../core/tools.ts';
import { Conditions, dateOf, epochMs, nameOf } from './conditions.ts';
import type { Sql } from './database.ts';

export interface ActionFilter {
  turn?: string;
  person?: string;
  entity?: string;
  from?: number;
  to?: number;
  before?: { at: number; turnId: string; callId: string };
}

export interface ActionRow {
  turnId: string;
  callId: string;
  at: number;
  personId: string;
  personName: string;
  /** A name. */
  approvedBy: string | null;
  tool: string;
  steps: Step[];
  outcome: ToolOutcome | null;
  undone: boolean;
}

/** The recorded writes, newest first. */
export function listActions(sql: Sql, filter: ActionFilter, limit: number): Promise<ActionRow[]> {
  const { before } = filter;
  const where = new Conditions()
    .add('turn_id = ?', filter.turn)
    .add('person_id = ?', filter.person)
    .add('? = any(entity_ids)', filter.entity)
    .add('started_at >= ?', dateOf(filter.from))
    .add('started_at <= ?', dateOf(filter.to))
    .add('(started_at, turn_id, call_id) < (?, ?, ?)', dateOf(before?.at), before?.turnId, before?.callId);
  return sql.query(
    `select turn_id as "turnId", call_id as "callId", ${epochMs('started_at')} as at, person_id as "personId",
       ${nameOf('person_id')} as "personName", ${nameOf('approved_by')} as "approvedBy", tool, steps, outcome,
       undone_in is not null as undone
     from effects where ${where} order by started_at desc, turn_id desc, call_id desc limit ${where.bind(limit)}`,
    where.params,
  );
}
