import { DAY } from '../core/clock.ts';
import type { Sql } from './database.ts';

/** Telegram repeats an update for a day at most, so its key must be remembered for longer than that. */
const INBOX_DAYS = 3;
const MESSAGE_DAYS = 7;
/** As long as an Undo button works. */
const UNDO_DAYS = 1;
const SESSION_DAYS = 30;
const INCIDENT_DAYS = 90;
const USAGE_DAYS = 400;
const BATCH = 1000;

/** Deletes what has outlived its use, a little at a time, so that turns can run in between. */
export async function tidy(sql: Sql, now: number, traceDays: number, signal?: AbortSignal): Promise<void> {
  const daysAgo = (days: number): Date => new Date(now - days * DAY);
  // Rows stamped by the database's clock are judged by it.
  const olderThan = (days: number): string => `< now() - interval '${days} days'`;
  const chores: [table: string, condition: string, ...params: unknown[]][] = [
    ['turns', 'started_at < $1', daysAgo(traceDays)],
    ['attention', `created_at ${olderThan(traceDays)}`],
    ['case_runs', `created_at ${olderThan(USAGE_DAYS)}`],
    ['usage', 'day < $1', daysAgo(USAGE_DAYS)],
    ['questions', 'expires_at < $1', daysAgo(MESSAGE_DAYS)],
    ['inbox', `status <> 'waiting' and accepted_at ${olderThan(INBOX_DAYS)}`],
    ['outbox', `created_at ${olderThan(MESSAGE_DAYS)}`],
    ['files', `created_at ${olderThan(MESSAGE_DAYS)}`],
    ['api_messages', `created_at ${olderThan(MESSAGE_DAYS)}`],
    ['api_sessions', `updated_at ${olderThan(SESSION_DAYS)}`],
    ['cancelled_plans', `cancelled_at ${olderThan(MESSAGE_DAYS)}`],
    ['forgotten_facts', `forgotten_at ${olderThan(UNDO_DAYS)}`],
    ['incidents', 'closed_at < $1', daysAgo(INCIDENT_DAYS)],
    ['notices', 'accepted_at < $1', daysAgo(MESSAGE_DAYS)],
    ['nudges', 'sent_at < $1', daysAgo(INCIDENT_DAYS)],
    ['cache', 'expires_at < now()'],
    ['processes', `seen_at ${olderThan(1)}`],
  ];
  for (const [table, condition, ...params] of chores) {
    const batch = `
      delete from ${table} where ctid = any(array(
        select ctid from ${table} where ${condition} limit ${BATCH} for update skip locked)) returning 1`;
    while (!signal?.aborted && (await sql.query(batch, params)).length === BATCH);
  }
}
