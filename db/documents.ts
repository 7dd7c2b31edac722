import type { Shelf } from '../language/search/shelves.ts';
import { epochMs } from './conditions.ts';
import { json, type Sql } from './database.ts';

export interface Document {
  id: string;
  owner: string;
  shelf: Shelf;
  name: string;
  pages: number | null;
  /** Null until every passage is stored. */
  digest: string | null;
  /** Epoch milliseconds. */
  addedAt: number;
}

/** The library's catalogue. The text is in `passages`, with the document's id as its source. */
export class Documents {
  constructor(private readonly sql: Sql) {}

  /** Newest first. */
  list(shelves: Shelf[]): Promise<Document[]> {
    return this.sql.query<Document>(
      `select id, owner, shelf, name, pages, digest, ${epochMs('added_at')} as "addedAt"
       from documents where shelf = any($1::text[]) order by added_at desc, name`,
      [shelves],
    );
  }

  async save(documents: Document[]): Promise<void> {
    await this.sql.query(
      `insert into documents (id, owner, shelf, name, pages, digest, added_at)
       select id, owner, shelf, name, pages, digest, to_timestamp("addedAt" / 1000)
       from jsonb_to_recordset($1) as given
         (id text, owner text, shelf text, name text, pages integer, digest text, "addedAt" float8)
       on conflict (id) do update set digest = excluded.digest`,
      [json(documents)],
    );
  }

  async move({ id, shelf }: Document, to: Shelf): Promise<void> {
    await this.sql.query(
      `with pieces as (update passages set shelf = $3 where shelf = $2 and source = $1 returning id),
       words as (update postings set shelf = $3 where passage_id in (select id from pieces)),
       vectors as (update embeddings set shelf = $3 where passage_id in (select id from pieces))
       update documents set shelf = $3 where id = $1`,
      [id, shelf, to],
    );
  }

  async remove({ id, shelf }: Document): Promise<void> {
    await this.sql.query(
      'with pieces as (delete from passages where shelf = $2 and source = $1) delete from documents where id = $1',
      [id, shelf],
    );
  }
}
