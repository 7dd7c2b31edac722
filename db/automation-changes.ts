import type { Mapping } from '../core/json.ts';
import type { Sql } from './database.ts';

/** For each automation. */
const KEPT = 50;

/** One save, deletion or undo. */
export interface AutomationChange {
  id: string;
  /** Its `id` in automations.yaml. */
  automationId: string;
  name: string;
  /** Null once the person has erased their data. */
  personId: string | null;
  at: number;
  /** Null where the automation did not exist. These can hold door codes, so show them only in words. */
  before: Mapping | null;
  after: Mapping | null;
}

type Row = Omit<AutomationChange, 'at'> & { at: Date };

const COLUMNS = 'id, automation_id as "automationId", name, person_id as "personId", at, before, after';

function changeOf(row: Row): AutomationChange {
  return { ...row, at: row.at.getTime() };
}

export class AutomationChanges {
  constructor(private readonly sql: Sql) {}

  async add({ id, automationId, name, personId, at, before, after }: AutomationChange): Promise<void> {
    await this.sql.query(
      `with pruned as (
         delete from automation_changes where id in (
           select id from automation_changes where automation_id = $2 order by seq desc offset ${KEPT - 1}))
       insert into automation_changes (id, automation_id, name, person_id, at, before, after)
       values ($1, $2, $3, $4, $5, $6::text::json, $7::text::json) on conflict do nothing`,
      [
        id,
        automationId,
        name,
        personId,
        new Date(at),
        ...[before, after].map((one) => one && JSON.stringify(one)),
      ],
    );
  }

  /** For a change that Home Assistant refused. */
  async remove(id: string): Promise<void> {
    await this.sql.query('delete from automation_changes where id = $1', [id]);
  }

  async find(id: string): Promise<AutomationChange | undefined> {
    const [row] = await this.sql.query<Row>(`select ${COLUMNS} from automation_changes where id = $1`, [id]);
    return row && changeOf(row);
  }

  /** Newest first: of one automation, or of all. */
  async list(automationId?: string, limit = 200): Promise<AutomationChange[]> {
    const rows = await this.sql.query<Row>(
      `select ${COLUMNS} from automation_changes where $1::text is null or automation_id = $1
       order by seq desc limit $2`,
      [automationId ?? null, limit],
    );
    return rows.map(changeOf);
  }
}
