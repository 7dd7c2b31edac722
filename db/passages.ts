import type { NewPassage, Passage } from '../language/search/passage.ts';
import type { Shelf } from '../language/search/shelves.ts';
import { strengthsOf, termsOf } from '../language/search/terms.ts';
import { json, type Sql } from './database.ts';

/** The columns of a `Passage`, from the table as `p`. */
export const PASSAGE = `p.id, p.shelf, p.owner, p.source, p.title, p.heading, p.page, p.speaker, p.text, p.labels,
  (extract(epoch from p.at) * 1000)::bigint as at`;

/** Labels and speakers share the postings with words, behind marks that no word has. */
export const LABEL = '#';
export const SPEAKER = '@';

/** Small enough that one statement never holds the embedded database for long. */
export const BATCH = 50;

const INSERT = `insert into passages (key, shelf, owner, source, title, heading, page, speaker, text, labels, at, indexed)
  select key, shelf, owner, source, title, heading, page, speaker, text, coalesce(labels, '{}'),
    to_timestamp(at / 1000), false
  from jsonb_to_recordset($1) as given (key text, shelf text, owner text, source text, title text,
    heading text, page integer, speaker text, text text, labels text[], at float8)`;

/** Writes passages and keeps their index. `PassageSearch` reads it. */
export class Passages {
  constructor(private readonly sql: Sql) {}

  /** Stores passages in their order, ready to be found. */
  async add(passages: NewPassage[]): Promise<Passage[]> {
    const added = await this.sql.query<Passage>(
      `with p as (${INSERT} on conflict (key) do nothing returning *) select ${PASSAGE} from p order by id`,
      [json(passages)],
    );
    await this.index(added);
    return added;
  }

  /**
   * For the reply path: `indexWaiting` makes these searchable later. It does not wait for the disk
   * either, because the turn's own commit follows and flushes it.
   */
  async append(passages: NewPassage[]): Promise<void> {
    await this.sql.query(
      `${INSERT} where set_config('synchronous_commit', 'off', true) = 'off' on conflict (key) do nothing`,
      [json(passages)],
    );
  }

  /** Indexes one batch of what was appended. False when nothing was waiting. */
  async indexWaiting(): Promise<boolean> {
    const waiting = await this.sql.query<Passage>(
      `select ${PASSAGE} from passages p where not indexed order by id limit ${BATCH}`,
    );
    await this.index(waiting);
    return waiting.length > 0;
  }

  async find(shelves: Shelf[], ids: number[]): Promise<Passage[]> {
    return this.sql.query<Passage>(
      `select ${PASSAGE} from passages p where id = any($2::bigint[]) and shelf = any($1::text[]) order by id`,
      [shelves, ids],
    );
  }

  /** One page, newest first, and how many there are in all. */
  async list(
    shelves: Shelf[],
    offset: number,
    limit: number,
  ): Promise<{ passages: Passage[]; total: number }> {
    const [count] = await this.sql.query<{ total: number }>(
      'select count(*) as total from passages where shelf = any($1::text[])',
      [shelves],
    );
    const passages = await this.sql.query<Passage>(
      `select ${PASSAGE} from passages p where shelf = any($1::text[]) order by id desc offset $2 limit $3`,
      [shelves, offset, limit],
    );
    return { passages, total: count?.total ?? 0 };
  }

  /** The last `limit` passages of a source that follow the id `after`, oldest first. */
  async latest(shelf: Shelf, source: string, limit: number, after = 0): Promise<Passage[]> {
    const passages = await this.sql.query<Passage>(
      `select ${PASSAGE} from passages p where shelf = $1 and source = $2 and id > $3 order by id desc limit $4`,
      [shelf, source, after, limit],
    );
    return passages.reverse();
  }

  /** Passages of a source in their order, from a page or from the id `from`. */
  onward(
    shelf: Shelf,
    source: string,
    start: { page?: number; from?: number },
    limit: number,
  ): Promise<Passage[]> {
    return this.sql.query<Passage>(
      `select ${PASSAGE} from passages p
       where shelf = $1 and source = $2 and id >= $3 and coalesce(page >= $4, true) order by id limit $5`,
      [shelf, source, start.from ?? 0, start.page ?? 0, limit],
    );
  }

  /** One statement, so that two processes never both index a passage, nor one that is being removed. */
  async index(passages: Passage[]): Promise<void> {
    if (passages.length === 0) return;
    const postings = passages.flatMap((passage) =>
      [...postingsOf(passage)].map(([term, strength]) => [
        passage.id,
        term,
        Math.round(strength * 1000) / 1000,
      ]),
    );
    await this.sql.query(
      `with claimed as (
         update passages set indexed = true where id = any($1::bigint[]) and not indexed returning id, shelf
       )
       insert into postings (shelf, term, passage_id, strength)
       select shelf, term, id, strength
       from unnest($2::bigint[], $3::text[], $4::real[]) as given (id, term, strength) join claimed using (id)`,
      [passages.map(({ id }) => id), ...[0, 1, 2].map((column) => postings.map((row) => row[column]))],
    );
  }
}

function postingsOf(passage: Passage): Map<string, number> {
  const postings = strengthsOf(passage);
  for (const label of passage.labels) postings.set(LABEL + label, 1);
  // "Anna Li" goes by "Anna", and 王小明 by 王小, never by one character.
  const name = termsOf(passage.speaker ?? '').find((term) => term.length > 1);
  if (name) postings.set(SPEAKER + name, 1);
  return postings;
}
