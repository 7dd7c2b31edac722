import type { Passage } from '../language/search/passage.ts';
import { json, type Sql } from './database.ts';
import { PASSAGE } from './passages.ts';

export function signsOf(vector: number[]): string {
  return vector.map((component) => (component > 0 ? 1 : 0)).join('');
}

/** Turns pgvector on where the server has it and this role may. */
export async function hasPgvector(sql: Sql): Promise<boolean> {
  // A refusal is no fault: plain SQL gives the same answers, more slowly.
  await sql.query('create extension if not exists vector').catch(() => undefined);
  const [type] = await sql.query<{ known: boolean }>("select to_regtype('vector') is not null as known");
  return type?.known === true;
}

export class Embeddings {
  constructor(private readonly sql: Sql) {}

  /** Passages after the id `after` that have no vector in this space, oldest first. */
  missing(space: string, after: number, limit: number): Promise<Passage[]> {
    return this.sql.query<Passage>(
      `select ${PASSAGE} from passages p
       where id > $2 and (select space from embeddings where passage_id = p.id) is distinct from $1
       order by id limit $3`,
      [space, after, limit],
    );
  }

  /** Replaces vectors of any other space. A passage that has been removed meanwhile is skipped. */
  async save(space: string, vectors: Map<number, number[]>): Promise<void> {
    const rows = [...vectors].map(([id, components]) => ({ id, components, signs: signsOf(components) }));
    await this.sql.query(
      `insert into embeddings (passage_id, shelf, space, signs, components)
       select given.id, p.shelf, $1, signs::varbit, components
       from json_to_recordset($2) as given (id bigint, signs text, components real[]),
         lateral (select shelf from passages where id = given.id for key share) as p
       on conflict (passage_id) do update
       set space = excluded.space, signs = excluded.signs, components = excluded.components`,
      [space, json(rows)],
    );
  }
}
