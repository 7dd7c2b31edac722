import { SECOND } from '../../core/clock.ts';
import type { Logger } from '../../core/logger.ts';
import { repeat } from '../../core/repeat.ts';
import type { Sql } from '../database.ts';

/** Without checkpoints the log grows for ever, and with it the time to recover from a crash. */
const CHECKPOINT_BYTES = 16_000_000;

/** PGlite has neither autovacuum nor a checkpointer, so its owner does their work. */
export function startVacuuming(sql: Sql, log: Logger): () => Promise<void> {
  return repeat(
    15 * SECOND,
    () => vacuum(sql),
    (err) => log.warn({ err }, 'vacuum failed'),
  );
}

/** Vacuums by much the same rule as autovacuum, one table at a time, so that turns can run in between. */
export async function vacuum(sql: Sql): Promise<void> {
  await sql.query('select pg_stat_force_next_flush()');
  const tables = await sql.query<{ name: string }>(
    `select relid::regclass::text as name from pg_stat_user_tables join pg_class on oid = relid
     where greatest(n_dead_tup, n_mod_since_analyze) > 200 + 0.2 * reltuples or age(relfrozenxid) > 100000000`,
  );
  for (const { name } of tables) await sql.query(`vacuum (analyze, truncate false) ${name}`);
  const overdue = await sql.query(
    'select from pg_control_checkpoint() where pg_current_wal_insert_lsn() - redo_lsn > $1',
    [CHECKPOINT_BYTES],
  );
  if (overdue.length > 0) await sql.query('checkpoint');
}
