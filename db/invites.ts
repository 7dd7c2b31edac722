import { createHash, randomInt } from 'node:crypto';
import { DAY } from '../core/clock.ts';
import { newId } from '../core/ids.ts';
import { hasExpired, operator, type Person, type Role, roles } from '../core/person.ts';
import type { InviteTerms } from '../home/policy/invitation.ts';
import type { Grant } from '../home/policy/rule.ts';
import type { Bus } from './bus.ts';
import { dateOf } from './conditions.ts';
import { type Database, json, type Sql } from './database.ts';
import { People } from './people.ts';
import { Rules } from './rules.ts';

export interface Invite extends InviteTerms {
  id: string;
  /** When the code stops working. */
  expiresAt: number;
}

interface InviteRow {
  id: string;
  is_pairing: boolean;
  role: Role;
  name: string | null;
  grants: Grant[];
  access_until: Date | null;
  expires_at: Date;
  owner: string;
  person_id: string | null;
}

type Newcomer = { id: string; name: string; language?: string | null };

/** 16 of these make 78 bits. Letters and digits that look alike are left out. */
const ALPHABET = '23456789ABCDEFGHJKMNPQRSTVWXYZ';
const CODE = new RegExp(`^[${ALPHABET}]{16}$`);

function newCode(): string {
  const group = (): string => Array.from({ length: 4 }, () => ALPHABET[randomInt(ALPHABET.length)]).join('');
  return Array.from({ length: 4 }, group).join('-');
}

const bare = (code: string): string => code.normalize('NFKC').toUpperCase().replace(/[\s-]/g, '');
const hashOf = (code: string): string => createHash('sha256').update(bare(code)).digest('hex');

export function looksLikeCode(text: string): boolean {
  return CODE.test(bare(text));
}

/** Single-use codes that make a stranger part of the household. Only their hashes are kept here. */
export class Invites {
  constructor(
    private readonly db: Database,
    private readonly bus?: Bus,
  ) {}

  /** Returns the code. Creating the same id again replaces its code. */
  create(invite: Invite, owner: string): Promise<string> {
    return this.insert(invite, owner, false);
  }

  /** A fresh code for the first admin, good for a day. Undefined once Telegram has an admin. */
  async pairingCode(now: number): Promise<string | undefined> {
    await this.db.query('delete from invites where expires_at <= $1', [new Date(now)]);
    if (await new People(this.db).hasTelegramAdmin(now)) return undefined;
    const terms: InviteTerms = { role: 'admin', name: null, grants: [], accessUntil: null };
    return this.insert({ id: newId(), expiresAt: now + DAY, ...terms }, operator.id, true);
  }

  /** Those that can still be accepted, the first to lapse first. */
  async open(now: number): Promise<Invite[]> {
    const rows = await this.db.query<InviteRow>(
      `select * from invites where not is_pairing and person_id is null and expires_at > $1
       order by expires_at, id`,
      [new Date(now)],
    );
    return rows.map(({ id, role, name, grants, access_until, expires_at }) => ({
      id,
      role,
      name,
      grants,
      accessUntil: access_until?.getTime() ?? null,
      expiresAt: expires_at.getTime(),
    }));
  }

  /** False if it was accepted or withdrawn already. */
  async withdraw(id: string): Promise<boolean> {
    const sql = 'delete from invites where id = $1 and person_id is null returning id';
    return (await this.db.query(sql, [id])).length > 0;
  }

  /**
   * Returns the person as they now stand, or undefined for a code that is wrong, spent or expired.
   * Someone it has nothing to offer, such as an admin trying their own link, leaves it unspent.
   */
  async redeem(code: string, newcomer: Newcomer, now: number): Promise<Person | undefined> {
    if (!looksLikeCode(code)) return undefined;
    const person = await this.db.transaction(async (sql) => {
      // One at a time, so that two pairing codes cannot both make the first admin.
      await sql.query('lock table invites in exclusive mode');
      const [invite] = await sql.query<InviteRow>(
        'select * from invites where code_hash = $1 and expires_at > $2',
        [hashOf(code), new Date(now)],
      );
      if (!invite) return undefined;
      const people = new People(sql);
      const known = await people.find(newcomer.id);
      const current = known && !hasExpired(known, now) ? known : undefined;
      // Telegram may deliver the same message twice.
      if (invite.person_id) return invite.person_id === newcomer.id ? current : undefined;
      if (!(await stillStands(sql, invite, now))) return undefined;
      if (current && !offersMore(invite, current)) return current;
      // Access that lapsed does not come back with its old grants.
      if (known && !current) await people.remove(known.id);
      return admit(sql, invite, newcomer, current);
    });
    if (person) new Rules(this.db, this.bus).changed();
    return person;
  }

  private async insert(invite: Invite, owner: string, isPairing: boolean): Promise<string> {
    const code = newCode();
    await this.db.query(
      `insert into invites (id, code_hash, is_pairing, role, name, grants, access_until, expires_at, owner)
       values ($1, $2, $3, $4, $5, $6, $7, $8, $9) on conflict (id) do update set code_hash = $2`,
      [
        invite.id,
        hashOf(code),
        isPairing,
        invite.role,
        invite.name,
        json(invite.grants),
        dateOf(invite.accessUntil),
        new Date(invite.expiresAt),
        owner,
      ],
    );
    return code;
  }
}

/** An invite is only as good as its author's rights are today. */
async function stillStands(sql: Sql, invite: InviteRow, now: number): Promise<boolean> {
  const people = new People(sql);
  if (invite.is_pairing) return !(await people.hasTelegramAdmin(now));
  const owner = await people.find(invite.owner);
  return owner?.role === 'admin' && !hasExpired(owner, now);
}

function offersMore(invite: InviteRow, person: Person): boolean {
  return person.role === 'guest' || roles.indexOf(invite.role) < roles.indexOf(person.role);
}

async function admit(sql: Sql, invite: InviteRow, newcomer: Newcomer, current?: Person): Promise<Person> {
  const person: Person = {
    id: newcomer.id,
    name: invite.name ?? newcomer.name,
    role: invite.role,
    language: current?.language ?? newcomer.language ?? null,
    room: current?.room ?? null,
    expiresAt: invite.access_until?.getTime() ?? null,
  };
  await new People(sql).save(person);
  await new People(sql).setNamedByAdmin(person.id, invite.name !== null);
  // A second invite must not prolong what the first one granted.
  if (current?.expiresAt) await new Rules(sql).endGrantsOf(person.id, current.expiresAt);
  for (const grant of invite.grants) await new Rules(sql).add({ ...grant, person: person.id }, invite.owner);
  await sql.query('update invites set person_id = $2 where id = $1', [invite.id, person.id]);
  if (invite.is_pairing) await sql.query('delete from invites where is_pairing and person_id is null');
  return person;
}
