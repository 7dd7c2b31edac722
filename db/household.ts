import { DAY } from '../core/clock.ts';
import { operator, type Person, voice } from '../core/person.ts';
import type { InviteTerms } from '../home/policy/invitation.ts';
import { HouseholdError } from '../home/policy/vocabulary.ts';
import type { Bus } from './bus.ts';
import type { Database, Sql } from './database.ts';
import { type Invite, Invites } from './invites.ts';
import { People } from './people.ts';
import { Rules } from './rules.ts';
import { Settings } from './settings.ts';

export type PersonChange = Partial<Omit<Person, 'id'>>;

export interface IssuedInvite extends Invite {
  code: string;
  /** Absent until the dispatcher has learnt the bot's name. */
  link: string | undefined;
}

/** A guest's stay ends, but not that of someone who has just stopped being a guest. */
export function changed(person: Person, change: PersonChange): Person {
  const isPromoted = person.role === 'guest' && (change.role ?? 'guest') !== 'guest';
  return { ...person, ...(isPromoted && { expiresAt: null }), ...change };
}

/** Managing the household, with its safeguards. Chat, tools and the dashboard all come through here. */
export class Household {
  readonly people: People;
  readonly rules: Rules;
  readonly invites: Invites;

  constructor(
    private readonly db: Database,
    bus: Bus,
  ) {
    this.people = new People(db);
    this.rules = new Rules(db, bus);
    this.invites = new Invites(db, bus);
  }

  async invite(id: string, terms: InviteTerms, by: Person, now: number): Promise<IssuedInvite> {
    const lapses = now + (terms.role === 'admin' ? DAY : 7 * DAY);
    const invite = { ...terms, id, expiresAt: Math.min(lapses, terms.accessUntil ?? lapses) };
    const code = await this.invites.create(invite, by.id);
    const bot = await new Settings(this.db).botUsername();
    return { ...invite, code, link: bot && `https://t.me/${bot}?start=${code}` };
  }

  /** Throws what `change` or `remove` would, and changes nothing. */
  async check(id: string, change: PersonChange | 'remove'): Promise<void> {
    await checked(this.db, id, change);
  }

  async change(id: string, change: PersonChange): Promise<Person> {
    const saved = await this.alone(async (sql) => {
      const person = changed(await checked(sql, id, change), change);
      await new People(sql).save(person);
      if (change.name) await new People(sql).setNamedByAdmin(id, true);
      return person;
    });
    if (change.name) this.rules.changed();
    return saved;
  }

  /** Their rules and open invites go with them. */
  async remove(id: string): Promise<void> {
    await this.alone(async (sql) => {
      await checked(sql, id, 'remove');
      await new People(sql).remove(id);
    });
    this.rules.changed();
  }

  /** Two admins who remove each other at the same moment must not both succeed. */
  private alone<T>(work: (sql: Sql) => Promise<T>): Promise<T> {
    return this.db.transaction(async (sql) => {
      await sql.query(`select 1 from people where role = 'admin' order by id for no key update`);
      return work(sql);
    });
  }
}

async function checked(sql: Sql, id: string, change: PersonChange | 'remove'): Promise<Person> {
  const people = new People(sql);
  const everyone = await people.list();
  const person = everyone.find((someone) => someone.id === id);
  if (!person) throw new HouseholdError('person', { text: id });
  const after = change === 'remove' ? undefined : changed(person, change);
  if (after?.role === person.role && after.expiresAt === person.expiresAt) return person;

  if (id === operator.id) throw new HouseholdError('operator');
  if (id === voice.id && after && after.role !== voice.role) throw new HouseholdError('voice');
  if (await people.isConfigured(id)) {
    const variable = person.role === 'admin' ? 'HEARTH_ADMINS' : 'HEARTH_MEMBERS';
    throw new HouseholdError('configured', { name: person.name, variable });
  }
  const others = everyone.filter((other) => other.id !== id && other.id !== operator.id);
  const adminUntil = (someone?: Person): number =>
    someone?.role === 'admin' ? (someone.expiresAt ?? Number.POSITIVE_INFINITY) : 0;
  if (Math.max(adminUntil(after), ...others.map(adminUntil)) < adminUntil(person)) {
    throw new HouseholdError('last_admin', { name: person.name });
  }
  return person;
}
