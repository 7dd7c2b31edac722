import type { Storage } from './storage.ts';

const EXPIRY = `now() + $3 * interval '1 millisecond'`;

/** One dispatcher's view of the lease table. Expiry goes by the database's clock, which all share. */
export class TelegramLeases {
  constructor(
    private readonly storage: Pick<Storage, 'db' | 'urgent'>,
    private readonly holder: string,
    private readonly ttlMs: number,
  ) {}

  /** Another's lease that ends too far ahead, since the clock has stepped back, is cut to the usual length. */
  async take(name: string): Promise<boolean> {
    const isFree = `lease.holder in ($2, '') or lease.expires_at <= now()`;
    const [lease] = await this.storage.db.query<{ holder: string }>(
      `insert into telegram_leases as lease values ($1, $2, ${EXPIRY})
       on conflict (name) do update
         set holder = case when ${isFree} then $2 else lease.holder end, expires_at = excluded.expires_at
       where ${isFree} or lease.expires_at > excluded.expires_at + interval '1 s' returning holder`,
      [name, this.holder, this.ttlMs],
    );
    return lease?.holder === this.holder;
  }

  /** Returns the names that were still this holder's. */
  async renew(names: string[]): Promise<string[]> {
    const rows = await this.storage.urgent.query<{ name: string }>(
      `update telegram_leases set expires_at = ${EXPIRY} where name = any($1) and holder = $2 returning name`,
      [names, this.holder, this.ttlMs],
    );
    return rows.map(({ name }) => name);
  }

  /** An update rather than a delete: it reuses the row, so the index does not grow with each reply. */
  async release(name: string): Promise<void> {
    await this.storage.db.query(
      `update telegram_leases set holder = '', expires_at = now() where name = $1 and holder = $2`,
      [name, this.holder],
    );
  }

  async forgetUnused(): Promise<void> {
    await this.storage.db.query(`delete from telegram_leases where expires_at < now() - interval '1 hour'`);
  }
}
