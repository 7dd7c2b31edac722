import {
  hasExpired,
  operator,
  type Person,
  type Role,
  telegramPersonId,
  telegramUserId,
} from '../core/person.ts';
import { dateOf } from './conditions.ts';
import type { Sql } from './database.ts';

export interface PersonRow {
  id: string;
  name: string;
  role: Role;
  language: string | null;
  room: string | null;
  expires_at: Date | string | null;
}

export function personOf({ id, name, role, language, room, expires_at }: PersonRow): Person {
  return { id, name, role, language, room, expiresAt: expires_at ? new Date(expires_at).getTime() : null };
}

/** The record goes on naming those in `gone`. */
const KEEPING_NAMES = `insert into former_people select id, name from gone
  on conflict (person_id) do update set name = excluded.name`;

export class People {
  constructor(private readonly sql: Sql) {}

  /** Also finds someone whose access has expired. */
  async find(id: string): Promise<Person | undefined> {
    const [row] = await this.sql.query<PersonRow>('select * from people where id = $1', [id]);
    return row && personOf(row);
  }

  async list(): Promise<Person[]> {
    return (await this.sql.query<PersonRow>('select * from people order by created_at, id')).map(personOf);
  }

  /** Those whose names can be trusted to say who they are. */
  async namedByAdmins(): Promise<Person[]> {
    return (await this.sql.query<PersonRow>('select * from people where named_by_admin')).map(personOf);
  }

  async setNamedByAdmin(id: string, isSo: boolean): Promise<void> {
    await this.sql.query('update people set named_by_admin = $2 where id = $1', [id, isSo]);
  }

  /** Those who can be written to. */
  async reachable(now: number): Promise<Person[]> {
    return (await this.list()).filter((person) => telegramUserId(person.id) && !hasExpired(person, now));
  }

  /** By id, of those who have left too. */
  async names(): Promise<Map<string, string>> {
    const rows = await this.sql.query<{ id: string; name: string }>(
      `select id, name from people
       union all select person_id, name from former_people where person_id not in (select id from people)`,
    );
    return new Map(rows.map(({ id, name }) => [id, name]));
  }

  async hasTelegramAdmin(now: number): Promise<boolean> {
    return (await this.list()).some(
      (person) => person.role === 'admin' && person.id !== operator.id && !hasExpired(person, now),
    );
  }

  async save({ id, name, role, language, room, expiresAt }: Person): Promise<void> {
    await this.sql.query(
      `insert into people (id, name, role, language, room, expires_at) values ($1, $2, $3, $4, $5, $6)
       on conflict (id) do update set name = $2, role = $3, language = $4, room = $5, expires_at = $6`,
      [id, name, role, language, room, dateOf(expiresAt)],
    );
  }

  /** Fills in a missing name or language from what Telegram says. */
  async introduce(id: string, name: string, language: string | undefined): Promise<void> {
    await this.sql.query(
      `update people set name = case when name = id then $2 else name end, language = coalesce(language, $3)
       where id = $1`,
      [id, name, language ?? null],
    );
  }

  /** Their plans and questions go too, except shared routines and what ends a timed action. */
  async remove(id: string): Promise<void> {
    await this.sql.query(
      `with unplanned as (delete from plans where person_id = $1 and not body ? 'ending' and not body ? 'shared'),
         unasked as (update questions set status = 'dropped' where person_id = $1 and status = 'open'),
         gone as (delete from people where id = $1 returning id, name)
       ${KEEPING_NAMES}`,
      [id],
    );
  }

  /** Whether HEARTH_ADMINS or HEARTH_MEMBERS lists this person. */
  async isConfigured(id: string): Promise<boolean> {
    return (await this.sql.query('select 1 from people where id = $1 and from_config', [id])).length > 0;
  }

  /** Makes the table agree with HEARTH_ADMINS and HEARTH_MEMBERS. Invited people are left alone. */
  async syncConfigured(admins: string[], members: string[]): Promise<void> {
    await this.sql.query(
      `with gone as (delete from people where from_config and id <> all($2::text[]) returning id, name),
         named as (${KEEPING_NAMES})
       insert into people (id, name, role, from_config)
       select id, id, case when id = any($1::text[]) then 'admin' else 'member' end, true
       from unnest($2::text[]) as id
       on conflict (id) do update set role = excluded.role, expires_at = null, from_config = true`,
      [admins.map(telegramPersonId), [...new Set([...admins, ...members])].map(telegramPersonId)],
    );
  }
}
