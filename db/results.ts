import { type Clock, HOUR } from '../core/clock.ts';
import { json, type Sql } from './database.ts';

const KEPT_MS = 6 * HOUR;

export interface StoredResult {
  data: unknown;
  private: boolean;
  untrusted: boolean;
}

/** A person, with the rights they hold at the moment. A result is read only with those that fetched it. */
export interface Reader {
  owner: string;
  scope: string;
}

/** Whole tool results, of which the model saw a summary. */
export class Results {
  constructor(
    private readonly sql: Sql,
    private readonly clock: Clock,
  ) {}

  async save(handle: string, { owner, scope }: Reader, result: StoredResult): Promise<void> {
    await this.sql.query(
      `insert into results (handle, owner, scope, data, private, untrusted, expires_at)
       values ($1, $2, $3, $4, $5, $6, $7)
       on conflict (handle) do update set scope = $3, data = $4, private = $5, untrusted = $6, expires_at = $7`,
      [
        handle,
        owner,
        scope,
        json(result.data),
        result.private,
        result.untrusted,
        new Date(this.clock.now() + KEPT_MS),
      ],
    );
  }

  async read(handle: string, { owner, scope }: Reader): Promise<StoredResult | undefined> {
    const [row] = await this.sql.query<StoredResult>(
      `select data, private, untrusted from results
       where handle = $1 and owner = $2 and scope = $3 and expires_at > $4`,
      [handle, owner, scope, new Date(this.clock.now())],
    );
    return row;
  }

  async forgetExpired(): Promise<void> {
    await this.sql.query('delete from results where expires_at <= $1', [new Date(this.clock.now())]);
  }
}
