import { SECOND } from '../core/clock.ts';
import type { Address, Conversation, Lane } from '../core/conversation.ts';
import type { Person } from '../core/person.ts';
import type { Input } from '../core/turn.ts';
import type { Sql } from './database.ts';
import { type PersonRow, personOf } from './people.ts';
import { WIRE_LOG_KEY } from './wire-log.ts';

export const LEASE_MS = 6 * SECOND;

const EXPIRY = `now() + interval '${LEASE_MS} ms'`;
/** A lease that ends too far ahead dates from before the clock stepped back. The fence makes taking it safe. */
const UNHELD = `(lease_until is null or lease_until not between now() and ${EXPIRY} + interval '1 min')`;

/** The right to run one turn of a conversation. */
export interface Lease {
  conversationId: string;
  turnId: string;
  fence: number;
}

export interface Claim {
  lease: Lease;
  conversation: Conversation;
  /** Absent when the person has been removed. */
  person: Person | undefined;
  input: Input;
  /** The language last seen in this chat. */
  language: string | null;
  messageId: string | null;
  sentAt: number;
  waitedMs: number;
  attempt: number;
  /** How many workers died holding this turn, and how many of them while it was on trial. */
  deaths: number;
  trials: number;
  stopRequested: boolean;
  checkpoint: unknown;
  saved: unknown;
  /** The stored wire-log switch, unchecked. */
  wireLog: unknown;
}

type ClaimRow = Omit<Claim, 'lease' | 'conversation' | 'person' | 'sentAt'> &
  Omit<Lease, 'conversationId'> & {
    address: Address;
    personId: string;
    lane: Lane;
    person: PersonRow | null;
    sentAt: Date;
  };

/**
 * An SQL condition for any write made on behalf of a turn, given two placeholders such as `$1` and `$2`.
 * The row lock makes a takeover wait for the write, so the next holder sees it.
 */
export function holdsLease(conversationId: string, fence: string): string {
  return `exists (select from conversations where id = ${conversationId} and fence = ${fence} for share)`;
}

export class Leases {
  constructor(
    private readonly sql: Sql,
    private readonly urgent: Sql,
  ) {}

  /** Takes the conversation's oldest waiting turn, unless another worker holds it. */
  async claim(conversationId: string): Promise<Claim | undefined> {
    const [row] = await this.sql.query<ClaimRow>(
      `with unheld as (select id from conversations where id = $1 and ${UNHELD} for no key update),
       turn as (
         update inbox set attempts = attempts + 1, strikes = strikes + 1
         where status = 'waiting' and exists (select from unheld)
           and seq = (select min(seq) from inbox where conversation_id = $1 and status = 'waiting')
         returning *),
       held as (
         update conversations set fence = fence + 1, lease_until = ${EXPIRY}
         where id = $1 and exists (select from turn) returning *)
       select fence, address, person_id as "personId", lane, checkpoint, turn_id as "turnId", input, saved,
         message_id as "messageId", sent_at as "sentAt", attempts as attempt, strikes - 1 as deaths, trials,
         stop_requested as "stopRequested",
         round(extract(epoch from now() - accepted_at) * 1000)::float8 as "waitedMs",
         coalesce(language, (select language from conversations where id = $2)) as language,
         (select to_json(people) from people where id = held.person_id) as person,
         (select value from settings where key = '${WIRE_LOG_KEY}') as "wireLog"
       from held, turn`,
      [conversationId, conversationId.replace(/[^/]+$/, 'chat')],
    );
    if (!row) return undefined;
    const { turnId, fence, address, personId, lane, person, sentAt, ...rest } = row;
    return {
      ...rest,
      lease: { conversationId, turnId, fence },
      conversation: { id: conversationId, address, personId, lane },
      person: person ? personOf(person) : undefined,
      sentAt: sentAt.getTime(),
    };
  }

  /** Extends them all, and returns those that are lost or asked to stop. */
  renew(leases: Lease[]): Promise<{ turnId: string; lost: boolean }[]> {
    // A row that is locked is being written under its lease just now; waiting for it could deadlock.
    return this.urgent.query(
      `with mine as (select * from unnest($1::text[], $2::bigint[], $3::text[]) as mine (id, fence, turn_id)),
       renewed as (
         update conversations set lease_until = ${EXPIRY} where id in (
           select id from conversations join mine using (id, fence) for no key update of conversations skip locked))
       select turn_id as "turnId", lane is null as lost
       from mine left join conversations using (id, fence) left join inbox using (turn_id)
       where lane is null or stop_requested`,
      [
        leases.map(({ conversationId }) => conversationId),
        leases.map(({ fence }) => fence),
        leases.map(({ turnId }) => turnId),
      ],
    );
  }

  /** Gives an unfinished turn back, with no mark against it. */
  async handBack({ conversationId, fence, turnId }: Lease): Promise<void> {
    await this.sql.query(
      `with freed as (
         update conversations set fence = fence + 1, lease_until = null where id = $1 and fence = $2 returning id)
       update inbox set strikes = strikes - 1, trials = greatest(trials - 1, 0)
       where turn_id = $3 and exists (select from freed)`,
      [conversationId, fence, turnId],
    );
  }

  /** Conversations with a waiting turn that nobody holds: the oldest few hundred of each lane. */
  unattended(): Promise<{ id: string; lane: Lane }[]> {
    return this.sql.query(
      `select id, lane from (
         select id, lane, row_number() over (partition by lane order by seq) as place
         from (select conversation_id as id, min(seq) as seq from inbox where status = 'waiting' group by 1) as waiting
         join conversations using (id) where ${UNHELD}) as unheld
       where place <= 500 order by place`,
    );
  }
}
