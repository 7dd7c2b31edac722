import { createHash, randomBytes } from 'node:crypto';
import { TOKEN_PREFIX } from '../core/secrets.ts';
import type { Sql } from './database.ts';

export const MAX_TOKEN_NAME = 40;

export interface Token {
  id: string;
  personId: string;
  personName: string;
  name: string;
  createdAt: number;
  usedAt: number | null;
}

/** A token has 256 random bits, so a fast hash is enough. */
function hashOf(secret: string): string {
  return createHash('sha256').update(secret).digest('hex');
}

/** The bearer tokens of outside MCP clients. Only their hashes are kept. */
export class Tokens {
  constructor(private readonly sql: Sql) {}

  /** Returns the secret. The same id again replaces it, so a turn that is run twice leaves one token. */
  async create(id: string, personId: string, name: string, now: number): Promise<string> {
    const secret = TOKEN_PREFIX + randomBytes(32).toString('hex');
    await this.sql.query(
      `insert into tokens (id, person_id, name, code_hash, created_at) values ($1, $2, $3, $4, $5)
       on conflict (id) do update set code_hash = excluded.code_hash`,
      [id, personId, name, hashOf(secret), new Date(now)],
    );
    return secret;
  }

  list(): Promise<Token[]> {
    return this.sql.query<Token>(
      `select t.id, t.person_id as "personId", p.name as "personName", t.name,
         (extract(epoch from t.created_at) * 1000)::float8 as "createdAt",
         (extract(epoch from t.used_at) * 1000)::float8 as "usedAt"
       from tokens t join people p on p.id = t.person_id order by t.created_at, t.id`,
    );
  }

  /** Notes its use. Undefined if it is unknown or revoked, or its owner's access has ended. */
  async use(secret: string, now: number): Promise<Pick<Token, 'id' | 'personId' | 'name'> | undefined> {
    const [token] = await this.sql.query<Token>(
      `update tokens t set used_at = $2 from people p
       where t.code_hash = $1 and p.id = t.person_id and (p.expires_at is null or p.expires_at > $2)
       returning t.id, t.person_id as "personId", t.name`,
      [hashOf(secret), new Date(now)],
    );
    return token;
  }

  async revoke(id: string): Promise<boolean> {
    return (await this.sql.query('delete from tokens where id = $1 returning id', [id])).length > 0;
  }
}
