import type { Step } from '../core/home.ts';
import type { Snapshot } from '../core/receipt.ts';
import type { ToolOutcome } from '../core/tools.ts';
import { LeaseLostError, type Turn } from '../core/turn.ts';
import { json, type Sql } from './database.ts';
import { holdsLease } from './lease.ts';

export interface Intent {
  callId: string;
  tool: string;
  approvedBy: string | null;
  steps: Step[];
  before: Record<string, Snapshot>;
  startedAt: Date;
}

export interface Effect extends Intent {
  turnId: string;
  personId: string;
  outcome: ToolOutcome | null;
  contextIds: string[];
  finishedAt: Date | null;
  /** It was part of an undo. */
  undoes: boolean;
}

const COLUMNS = `turn_id as "turnId", call_id as "callId", person_id as "personId", approved_by as "approvedBy",
  tool, steps, before, outcome, context_ids as "contextIds", started_at as "startedAt",
  finished_at as "finishedAt", exists (select from effects as undone where undone_in = effects.turn_id) as undoes`;

/** The record of writes. */
export class Effects {
  constructor(private readonly sql: Sql) {}

  /** True if the write may now be sent; false if this turn has recorded it before. */
  async begin(turn: Turn, { callId, tool, approvedBy, steps, before, startedAt }: Intent): Promise<boolean> {
    const [row] = await this.sql.query<{ held: boolean; added: boolean }>(
      `with held as (select where ${holdsLease('$1', '$2')}),
       added as (
         insert into effects
           (conversation_id, turn_id, call_id, person_id, approved_by, tool, steps, entity_ids, before, started_at)
         select $1, $3, $4, $5, $6, $7, $8::jsonb, $9::text[], $10::jsonb, $11::timestamptz from held
         on conflict do nothing returning 1)
       select exists (select from held) as held, exists (select from added) as added`,
      [
        turn.conversation.id,
        turn.fence,
        turn.id,
        callId,
        turn.person.id,
        approvedBy,
        tool,
        json(steps),
        [...new Set(steps.map(({ entityId }) => entityId))],
        json(before),
        startedAt,
      ],
    );
    if (!row?.held) throw new LeaseLostError();
    return row.added;
  }

  /** Not fenced: what happened is worth keeping whoever holds the lease by now. */
  async finish(turnId: string, outcome: ToolOutcome, contextIds: string[], now: number): Promise<void> {
    await this.sql.query(
      `update effects set outcome = $3, context_ids = context_ids || $4::text[], finished_at = $5, version = default
       where turn_id = $1 and call_id = $2`,
      [turnId, outcome.call.id, json(outcome), contextIds, new Date(now)],
    );
  }

  /** In the order in which they were sent. */
  ofTurn(turnId: string): Promise<Effect[]> {
    return this.sql.query<Effect>(
      `select ${COLUMNS} from effects where turn_id = $1 order by started_at, length(call_id), call_id`,
      [turnId],
    );
  }

  /** Changes whenever any worker starts or finishes a write. */
  async version(): Promise<number> {
    const [row] = await this.sql.query<{ version: number | null }>(
      'select max(version) as version from effects',
    );
    return row?.version ?? 0;
  }

  /** The conversation's latest turn that wrote something, leaving `except` aside. */
  async latestTurn(conversationId: string, since: number, except: string): Promise<string | undefined> {
    const [row] = await this.sql.query<{ turn_id: string }>(
      `select turn_id from effects where conversation_id = $1 and started_at >= $2 and turn_id <> $3
       order by started_at desc, version desc limit 1`,
      [conversationId, new Date(since), except],
    );
    return row?.turn_id;
  }

  /** The writes that addressed an entity in a span of time, newest first. */
  touching(entityId: string, from: number, to: number): Promise<Effect[]> {
    return this.sql.query<Effect>(
      `select ${COLUMNS} from effects where started_at between $2 and $3 and $1 = any (entity_ids)
       order by started_at desc, version desc limit 20`,
      [entityId, new Date(from), new Date(to)],
    );
  }

  /** True for the first turn that asks, also when that turn is run again. */
  async claimUndo(turnId: string, undoingTurnId: string): Promise<boolean> {
    const rows = await this.sql.query(
      'update effects set undone_in = $2 where turn_id = $1 and coalesce(undone_in, $2) = $2 returning 1',
      [turnId, undoingTurnId],
    );
    return rows.length > 0;
  }

  async releaseUndo(undoingTurnId: string): Promise<void> {
    await this.sql.query('update effects set undone_in = null where undone_in = $1', [undoingTurnId]);
  }

  async isUndo(turnId: string): Promise<boolean> {
    return (await this.sql.query('select from effects where undone_in = $1 limit 1', [turnId])).length > 0;
  }

  async forgetBefore(time: number): Promise<void> {
    await this.sql.query('delete from effects where started_at < $1', [new Date(time)]);
  }
}
