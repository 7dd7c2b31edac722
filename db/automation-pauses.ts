import type { Address } from '../core/conversation.ts';
import { json, type Sql } from './database.ts';

export interface Pause {
  entityId: string;
  personId: string;
  address: Address;
  language: string;
  since: number;
  until: number;
  /** The end, and later each new try at it. */
  dueAt: number;
}

type Time = 'since' | 'until' | 'dueAt';
type Row = Omit<Pause, Time> & Record<Time, Date>;

const COLUMNS =
  'entity_id as "entityId", person_id as "personId", address, language, since, until, due_at as "dueAt"';

function pauseOf(row: Row): Pause {
  return { ...row, since: row.since.getTime(), until: row.until.getTime(), dueAt: row.dueAt.getTime() };
}

export class AutomationPauses {
  constructor(private readonly sql: Sql) {}

  /** Replaces an earlier pause of the same automation. */
  async set({ entityId, personId, address, language, since, until }: Omit<Pause, 'dueAt'>): Promise<void> {
    await this.sql.query(
      `insert into automation_pauses values ($1, $2, $3, $4, $5, $6, $6) on conflict (entity_id) do update
       set person_id = $2, address = $3, language = $4, since = $5, until = $6, due_at = $6`,
      [entityId, personId, json(address), language, new Date(since), new Date(until)],
    );
  }

  async list(): Promise<Pause[]> {
    return (await this.sql.query<Row>(`select ${COLUMNS} from automation_pauses`)).map(pauseOf);
  }

  async find(entityId: string): Promise<Pause | undefined> {
    return (await this.list()).find((pause) => pause.entityId === entityId);
  }

  /** Takes those that are due, and makes them due again at `retryAt` in case their end fails. */
  async claimDue(now: number, retryAt: number): Promise<Pause[]> {
    const rows = await this.sql.query<Row>(
      `update automation_pauses set due_at = $2 where due_at <= $1 returning ${COLUMNS}`,
      [new Date(now), new Date(retryAt)],
    );
    return rows.map(pauseOf);
  }

  async remove({ entityId, since }: Pick<Pause, 'entityId' | 'since'>): Promise<void> {
    await this.sql.query('delete from automation_pauses where entity_id = $1 and since = $2', [
      entityId,
      new Date(since),
    ]);
  }
}
