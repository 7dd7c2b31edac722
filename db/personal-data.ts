import { telegramUserId } from '../core/person.ts';
import { hearthTables, quoted } from './backup/catalog.ts';
import type { Database, Sql } from './database.ts';

/** Tables that hold nothing a person said or that describes them. */
export const IMPERSONAL = [
  'cache',
  'case_runs',
  'hearth_migrations',
  'incidents',
  'muted_sensors',
  'names',
  'notices',
  'processes',
  'protected_entities',
  'settings',
  'telegram_leases',
  'telegram_previews',
  'ways_in',
  'telegram_upgraded_groups',
];

/** Conditions here see the person as `who.id`, their private Telegram chat as `who.chat`, and the plans to keep as `who.plans`. */
const WHO = '(select $1::text as id, $2::text as chat, $3::text[] as plans) as who';
const THEIR_CONVERSATIONS = 'select c.id from conversations c where c.person_id = who.id';
const THEIR_TURNS = `select t.id from turns t where t.person_id = who.id
  union all select i.turn_id from inbox i where i.conversation_id in (${THEIR_CONVERSATIONS})`;

/** Whose a row is, in the tables that have no `person_id` or `owner`. */
const THEIRS: Record<string, string> = {
  people: 'it.id = who.id',
  inbox: `it.conversation_id in (${THEIR_CONVERSATIONS})`,
  // What their turns sent to someone else's private chat belongs to that person.
  outbox: `case when it.channel = 'telegram' and not it.address @> '{"isGroup": true}' then it.chat_id = who.chat
    else it.turn_id in (${THEIR_TURNS}) end`,
};

/** The rows that outlive an erase, and what is blanked in them. */
const KEPT: Record<string, { rows: string; blank?: string }> = {
  // Membership and restrictions: erasing is no way out of the household's rules.
  people: { rows: 'true' },
  rules: { rows: 'true' },
  budgets: { rows: 'true' },
  usage: { rows: 'it.day = (select max(u.day) from usage u)' },
  // The row is also the lease of the turn that is erasing.
  conversations: { rows: 'true', blank: 'checkpoint = null' },
  // The key stays, or Telegram's repeat of an old update would run again.
  inbox: {
    rows: 'true',
    blank: `input = case when status = 'waiting' then input else '{"kind": "message", "text": ""}' end`,
  },
  // A heater must not stay on because its timer was erased.
  plans: { rows: "it.body ? 'ending' or it.id = any(who.plans)" },
  // Earlier versions belong to the home, and a paused automation must still come back on.
  automation_changes: { rows: 'true', blank: 'person_id = null' },
  automation_pauses: { rows: 'true' },
  // Not answered yet.
  telegram_held: { rows: 'true' },
  effects: { rows: "it.turn_id in (select i.turn_id from inbox i where i.status = 'waiting')" },
};

/** Of no use to their owner, and best not passed around. */
const NOT_EXPORTED = ['bytes', 'code_hash', 'home_file', 'labels'];

/** Finds a person's rows in every table, including those that later migrations add. */
export class PersonalData {
  constructor(private readonly db: Database) {}

  /** Rows by table. */
  async export(personId: string): Promise<Record<string, unknown[]>> {
    const tables: Record<string, unknown[]> = {};
    for (const { name, theirs, columns } of await personalTables(this.db)) {
      const shown = columns
        .filter((column) => !NOT_EXPORTED.includes(column))
        .map((column) => `it.${quoted(column)}`);
      const rows = await this.db.query(
        `select ${shown.join(', ')} from ${quoted(name)} as it, ${WHO} where ${theirs} order by 1`,
        whoIs(personId),
      );
      if (rows.length > 0) tables[name] = rows;
    }
    return tables;
  }

  erase(personId: string, keptPlans: string[]): Promise<void> {
    const who = whoIs(personId, keptPlans);
    return this.db.transaction(async (sql) => {
      for (const { name, theirs } of await personalTables(sql)) {
        const { rows = 'false', blank } = KEPT[name] ?? {};
        const table = `${quoted(name)} as it`;
        await sql.query(`delete from ${table} using ${WHO} where (${theirs}) and (${rows}) is not true`, who);
        if (blank) await sql.query(`update ${table} set ${blank} from ${WHO} where ${theirs}`, who);
      }
    });
  }
}

function whoIs(personId: string, keptPlans: string[] = []): unknown[] {
  return [personId, telegramUserId(personId) ?? null, keptPlans];
}

/** Those that are reached through other tables come first, while the other tables still have their rows. */
export async function personalTables(
  sql: Sql,
): Promise<{ name: string; theirs: string; columns: string[] }[]> {
  const tables = (await hearthTables(sql)).sort(
    (a, b) => Number(b.name in THEIRS) - Number(a.name in THEIRS),
  );
  return tables.flatMap(({ name, columns: described }) => {
    const columns = described.map((column) => column.name);
    const owners = columns.filter((column) => column === 'person_id' || column === 'owner');
    const theirs = THEIRS[name] ?? owners.map((column) => `it.${column} = who.id`).join(' or ');
    return theirs ? [{ name, theirs, columns }] : [];
  });
}
