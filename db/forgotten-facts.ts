import type { Passage } from '../language/search/passage.ts';
import type { Shelf } from '../language/search/shelves.ts';
import type { Sql } from './database.ts';
import { PASSAGE } from './passages.ts';

/** Facts that were forgotten or replaced, out of every search's reach for as long as Undo can ask for them. */
export class ForgottenFacts {
  constructor(private readonly sql: Sql) {}

  /** Takes a fact out of the passages, with the messages that have these keys. */
  async putAway({ id, owner, shelf }: Passage, messageKeys: string[]): Promise<void> {
    await this.sql.query(
      `with gone as (delete from passages where id = $1 or key = any($4::text[]) returning *)
       insert into forgotten_facts (id, owner, shelf, passages)
       select $1, $2::text, $3::text, jsonb_agg(gone) from gone having bool_or(gone.id = $1)
       on conflict (id) do update
         set owner = $2, shelf = $3, passages = excluded.passages, forgotten_at = default`,
      [id, owner, shelf, messageKeys],
    );
  }

  /** Puts facts and their messages back under their old ids, unindexed. Returns the facts. */
  bringBack(shelves: Shelf[], ids: number[]): Promise<Passage[]> {
    return this.sql.query<Passage>(
      `with found as (
         delete from forgotten_facts where id = any($1::bigint[]) and shelf = any($2::text[]) returning passages),
       p as (
         insert into passages (id, key, shelf, owner, source, speaker, text, labels, at, indexed)
         overriding system value
         select id, key, shelf, owner, source, speaker, text, labels, at, false
         from found, jsonb_populate_recordset(null::passages, found.passages)
         on conflict do nothing returning *)
       select ${PASSAGE} from p where id = any($1::bigint[]) order by id`,
      [ids, shelves],
    );
  }
}
