import type { Step } from '../core/home.ts';
import type { ToolOutcome } from '../core/tools.ts';
import { Conditions, dateOf, epochMs, nameOf } from './conditions.ts';
import type { Sql } from './database.ts';

export interface ActionFilter {
  turn?: string;
  person?: string;
  entity?: string;
  withDenials?: boolean;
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
  /** Set when it was refused, and so never sent. `by` is a name, or null for a rule. */
  denial: { by: string | null; text: string } | null;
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
  const newest = `order by started_at desc, turn_id desc, call_id desc limit ${where.bind(limit)}`;
  return sql.query(
    `select turn_id as "turnId", call_id as "callId", ${epochMs('started_at')} as at, person_id as "personId",
       ${nameOf('person_id')} as "personName", ${nameOf('approved_by')} as "approvedBy", tool, steps, outcome,
       undone_in is not null as undone, denial
     from (
       (select turn_id, call_id, started_at, person_id, approved_by, tool, steps, outcome, undone_in, null::json as denial
        from effects where ${where} ${newest})
       union all
       (select turn_id, call_id, started_at, person_id, null, tool, steps, null, null,
          json_build_object('by', ${nameOf('denied_by')}, 'text', text)
        from denials where ${where.bind(filter.withDenials ?? false)} and ${where} ${newest})
     ) as record ${newest}`,
    where.params,
  );
}
