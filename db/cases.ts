import type { CaseFault, CaseRequest, CaseVerdict, Expected } from '../core/cases.ts';
import { conversationOf } from '../core/conversation.ts';
import { operator } from '../core/person.ts';
import { RUN_CASE } from '../core/replay.ts';
import type { Envelope } from '../core/turn.ts';
import { epochMs } from './conditions.ts';
import { json, type Sql } from './database.ts';

export interface SavedCase {
  id: string;
  turnId: string;
  request: CaseRequest;
  expected: Expected;
}

export interface CaseResult {
  caseId: string;
  turnId: string;
  verdict: CaseVerdict;
  fault: CaseFault | null;
  reply: string;
  ms: number;
  tokens: number;
  cost: number;
}

export interface CaseRun {
  id: string;
  version: string;
  model: string | null;
  createdAt: number;
  running: boolean;
  total: number;
  done: number;
  right: number;
  ms: number;
  tokens: number;
  cost: number;
}

const CASE = 'saved_cases.id, turn_id as "turnId", request, expected';

/** A run takes one turn for each case, in the background, so that it holds up no chat. */
export function nextCaseTurn(runId: string): Envelope {
  const conversation = conversationOf({ channel: 'api', chatId: 'cases' }, operator.id, 'upkeep');
  return { conversation, input: { kind: 'event', name: RUN_CASE, payload: runId } };
}

/** Saved cases, their runs and the results. */
export class Cases {
  constructor(private readonly sql: Sql) {}

  /** Saving a turn again changes its case, and leaves earlier runs as they were. Returns the case's id. */
  async save({ id, turnId, request, expected }: SavedCase, homeFile: unknown): Promise<string> {
    const [row] = await this.sql.query<{ id: string }>(
      `insert into saved_cases (id, person_id, turn_id, request, expected, home_file)
       values ($1, $2, $3, $4, $5, $6)
       on conflict (turn_id) do update set expected = excluded.expected, home_file = excluded.home_file returning id`,
      [id, request.person.id, turnId, json(request), json(expected), json(homeFile)],
    );
    return row?.id ?? id;
  }

  async find(by: 'id' | 'turn_id', id: string): Promise<SavedCase | undefined> {
    return (await this.sql.query<SavedCase>(`select ${CASE} from saved_cases where ${by} = $1`, [id]))[0];
  }

  /** Newest first. */
  list(): Promise<(SavedCase & { hasTurn: boolean })[]> {
    return this.sql.query(
      `select ${CASE}, exists (select from turns where turns.id = turn_id) as "hasTurn"
       from saved_cases order by created_at desc, id`,
    );
  }

  async homeFile(id: string): Promise<unknown> {
    return (await this.sql.query('select home_file from saved_cases where id = $1', [id]))[0]?.home_file;
  }

  async remove(id: string): Promise<boolean> {
    return (await this.sql.query('delete from saved_cases where id = $1 returning 1', [id])).length > 0;
  }

  /** False if there are no cases. */
  async startRun({ id, version, model }: Pick<CaseRun, 'id' | 'version' | 'model'>): Promise<boolean> {
    const rows = await this.sql.query(
      `insert into case_runs (id, version, model, case_ids)
       select $1, $2, $3, array_agg(id) from saved_cases having count(*) > 0 returning 1`,
      [id, version, model],
    );
    return rows.length > 0;
  }

  async stopRun(id: string): Promise<boolean> {
    const query = 'update case_runs set stopped = true where id = $1 returning 1';
    return (await this.sql.query(query, [id])).length > 0;
  }

  /** The first case of a run that has no result yet. */
  async next(runId: string): Promise<(SavedCase & { model: string | null }) | undefined> {
    const [row] = await this.sql.query<SavedCase & { model: string | null }>(
      `select ${CASE}, model from case_runs join saved_cases on saved_cases.id = any(case_ids)
       where case_runs.id = $1 and not stopped
         and not exists (select from case_results where run_id = $1 and case_id = saved_cases.id)
       order by saved_cases.created_at desc limit 1`,
      [runId],
    );
    return row;
  }

  /** Nothing is kept if the case was removed while it ran. */
  async record(runId: string, result: CaseResult): Promise<void> {
    const { caseId, turnId, verdict, fault, reply, ms, tokens, cost } = result;
    await this.sql.query(
      `with result as (
         insert into case_results (run_id, case_id, person_id, turn_id, verdict, fault, reply, ms, tokens, cost)
         select $1, id, person_id, $3, $4, $5, $6, $7, $8, $9 from saved_cases where id = $2
         on conflict do nothing returning *)
       update case_runs as run set done = done + 1, passed = passed + (verdict = 'right')::int,
         ms = run.ms + result.ms, tokens = run.tokens + result.tokens, cost = run.cost + result.cost
       from result where id = run_id`,
      [runId, caseId, turnId, verdict, fault && json(fault), reply, ms, tokens, cost],
    );
  }

  /** The latest 50, newest first. */
  runs(): Promise<CaseRun[]> {
    return this.sql.query(
      `select id, version, model, ${epochMs('created_at')} as "createdAt",
         not stopped and exists (select from inbox where status = 'waiting' and input ->> 'payload' = run.id) as running,
         cardinality(case_ids) as total, done, passed as "right", ms, tokens, cost
       from case_runs as run order by created_at desc limit 50`,
    );
  }

  results(runId: string): Promise<CaseResult[]> {
    return this.sql.query(
      `select case_id as "caseId", turn_id as "turnId", verdict, fault, reply, ms, tokens, cost
       from case_results where run_id = $1`,
      [runId],
    );
  }
}
