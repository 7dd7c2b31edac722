import { z } from 'zod';
import type { Reply } from '../core/reply.ts';
import { json, type Sql } from './database.ts';
import { Settings } from './settings.ts';

export const nudgeKinds = ['unlocked', 'window', 'long_on'] as const;
export type NudgeKind = (typeof nudgeKinds)[number];

export const clockTime = z.string().regex(/^([01]\d|2[0-3]):[0-5]\d$/, 'use a time such as 22:00');

/** A nudge that was `offered` and never taken up is not sent again. */
export type PersonalAlerts = { [Kind in NudgeKind]?: 'on' | 'off' | 'offered' } & {
  /** `HH:mm` on the home's clock. */
  quiet?: { after: string; before: string } | null;
};

const GUESTS_KEY = 'alerts.guests_send';

/** What each person wants to hear, and what is being kept from them for now. */
export class AlertSettings {
  constructor(private readonly sql: Sql) {}

  async all(): Promise<Map<string, PersonalAlerts>> {
    const rows = await this.sql.query<{ person_id: string; body: PersonalAlerts }>(
      'select * from alert_settings',
    );
    return new Map(rows.map(({ person_id, body }) => [person_id, body]));
  }

  async of(personId: string): Promise<PersonalAlerts> {
    return (await this.all()).get(personId) ?? {};
  }

  async change(personId: string, changes: PersonalAlerts): Promise<void> {
    await this.sql.query(
      `insert into alert_settings values ($1, $2)
       on conflict (person_id) do update set body = alert_settings.body || excluded.body`,
      [personId, json(changes)],
    );
  }

  async guestsMaySend(): Promise<boolean> {
    return (await new Settings(this.sql).get(GUESTS_KEY, z.boolean())) ?? false;
  }

  letGuestsSend(allowed: boolean): Promise<void> {
    return new Settings(this.sql).set(GUESTS_KEY, allowed);
  }

  /** Holding the same `id` for a person again does nothing. */
  async hold(id: string, personId: string, reply: Reply): Promise<void> {
    await this.sql.query('insert into held_messages values ($1, $2, $3) on conflict do nothing', [
      id,
      personId,
      json(reply),
    ]);
  }

  async holders(): Promise<string[]> {
    const rows = await this.sql.query<{ person_id: string }>('select distinct person_id from held_messages');
    return rows.map(({ person_id }) => person_id);
  }

  /** Takes out what is held for a person, oldest first. */
  async release(personId: string): Promise<Reply[]> {
    const rows = await this.sql.query<{ reply: Reply }>(
      `with taken as (delete from held_messages where person_id = $1 returning reply, seq)
       select reply from taken order by seq`,
      [personId],
    );
    return rows.map(({ reply }) => reply);
  }

  /** False if this person has been nudged about this occasion before. */
  async claimNudge(personId: string, occasion: string, now: number): Promise<boolean> {
    const claim = 'insert into nudges values ($1, $2, $3) on conflict do nothing returning 1';
    return (await this.sql.query(claim, [personId, occasion, new Date(now)])).length > 0;
  }
}
