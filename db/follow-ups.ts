import type { Delivery } from '../core/reply.ts';
import type { Turn } from '../core/turn.ts';
import type { Sql } from './database.ts';

export interface FollowUp {
  turnId: string;
  language: string;
  wording: string;
  until: Date;
  /** The reply as it was first sent. Null until its turn has committed. */
  sent: Delivery | null;
}

/** Replies that wait for a device to settle. */
export class FollowUpStore {
  constructor(private readonly sql: Sql) {}

  async add({ id, person, language }: Turn, wording: string, until: number): Promise<void> {
    await this.sql.query(
      `insert into follow_ups (turn_id, person_id, language, wording, until) values ($1, $2, $3, $4, $5)
       on conflict (turn_id) do update set wording = $4, until = $5`,
      [id, person.id, language, wording, new Date(until)],
    );
  }

  /** In a transaction: those that no other worker is looking at. */
  take(): Promise<FollowUp[]> {
    return this.sql.query<FollowUp>(
      `select turn_id as "turnId", language, wording, until,
         (select json_build_object('to', address, 'reply', reply) from outbox
          where turn_id = follow_ups.turn_id and reply ? 'key' and strpos(reply ->> 'text', wording) > 0
          order by seq limit 1) as sent
       from follow_ups order by until limit 100 for update skip locked`,
    );
  }

  async remove(turnId: string): Promise<void> {
    await this.sql.query('delete from follow_ups where turn_id = $1', [turnId]);
  }
}
