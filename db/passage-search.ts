import { LRUCache } from 'lru-cache';
import { MINUTE } from '../core/clock.ts';
import type {
  Embedding,
  Matches,
  Neighbours,
  Passage,
  PassageIndex,
  Terms,
} from '../language/search/passage.ts';
import type { Shelf } from '../language/search/shelves.ts';
import type { Sql } from './database.ts';
import { hasPgvector, signsOf } from './embeddings.ts';
import { LABEL, PASSAGE, SPEAKER } from './passages.ts';

/** Only this many of a term's newest postings are read, so a common word costs the same at any age. */
const POSTINGS_PER_TERM = 500;
/** From here on, counting costs more than a minute's passages can move the rarity of a term. */
const MANY_PASSAGES = 5000;
const PASSAGES_PER_LABEL = 8;
/** Vectors compared exactly for each result, after their signs have been. Plain SQL can afford fewer. */
const SHORTLIST = { pgvector: 5, plain: 2 };

/** Joins the newest postings of each term in `$2`, as `asked`, on each shelf in `$1`. */
function postingsOf(limit: number): string {
  return `unnest($2::text[]) as asked (term), unnest($1::text[]) as open (shelf), lateral (
    select passage_id from postings where shelf = open.shelf and term = asked.term
    order by passage_id desc limit ${limit}
  ) as posting`;
}

/** `offset 0` keeps this a lookup by key even when the planner has no statistics, as in PGlite. */
function passageWith(id: string): string {
  return `lateral (select * from passages where id = ${id} offset 0) as p`;
}

/**
 * Each parameter stands in a `select`, where the planner cannot see it. It then keeps one plan, and planning
 * took longer than searching a home's shelves. The count's `order by` holds that plan to the index.
 */
const MATCH = `with size as materialized (
    select coalesce((select $5::float8), (
      select sum((select count(*) from (select from passages where shelf = open.shelf order by source, id) as p))
      from unnest((select $1::text[])) as open (shelf)
    ), 0)::float8 as total
  ),
  held as materialized (
    select term, ids, strengths, cardinality(ids) as holders,
      weight * ln((total + 1) / (cardinality(ids) + 0.5::float8)) as worth
    from size, unnest((select $2::text[]), (select $3::float8[])) as asked (term, weight), lateral (
      select array_agg(passage_id) as ids, array_agg(strength) as strengths
      from unnest((select $1::text[])) as open (shelf), lateral (
        select passage_id, strength from postings where shelf = open.shelf and term = asked.term
        order by passage_id desc limit ${POSTINGS_PER_TERM}
      ) as posting
    ) as postings where ids is not null
  ),
  best as (
    select id from (select unnest(ids) as id, unnest(strengths) as strength, worth from held) as posting
    group by id order by sum(strength * worth) desc, id desc limit (select $4::int)
  )
  select total,
    (select coalesce(json_object_agg(term, holders), '{}') from held) as spread,
    (select coalesce(json_agg(found), '[]')
     from (select ${PASSAGE} from best, ${passageWith('best.id')}) as found) as passages
  from size`;

export class PassageSearch implements PassageIndex {
  private pgvector?: boolean;
  private readonly sizes = new LRUCache<string, number>({ max: 100, ttl: MINUTE });

  constructor(private readonly sql: Sql) {}

  async match(shelves: Shelf[], terms: Terms, limit: number): Promise<Matches> {
    const known = this.sizes.get(shelves.join());
    const params = [shelves, [...terms.keys()], [...terms.values()], limit, known ?? null];
    const [matches] = (await this.sql.query<Matches>(MATCH, params)) as [Matches];
    if (!known && matches.total >= MANY_PASSAGES) this.sizes.set(shelves.join(), matches.total);
    return matches;
  }

  async nearest(
    shelves: Shelf[],
    { space, vector }: Embedding,
    limit: number,
    also: number[],
  ): Promise<(Passage & { similarity: number })[]> {
    this.pgvector ??= await hasPgvector(this.sql);
    // Stored vectors have length 1, so the inner product is the cosine.
    const similarity = this.pgvector
      ? '-(components::vector <#> (select $4::real[]::vector))'
      : '(select sum(a * b) from unnest(components, $4::real[]) as pair (a, b))::float8';
    return this.sql.query(
      `with shortlist as (
         (select passage_id as id from embeddings where shelf = any($1::text[]) and space = $2
          order by bit_count(signs # $3::varbit) limit ${limit * SHORTLIST[this.pgvector ? 'pgvector' : 'plain']})
         union select unnest($6::bigint[])
       ),
       ranked as (
         select id, similarity, row_number() over (order by similarity desc) as place
         from shortlist, lateral (
           select ${similarity} as similarity from embeddings
           where passage_id = shortlist.id and shelf || '' = any($1::text[]) and space || '' = $2 offset 0
         ) as exact
       )
       select ${PASSAGE}, similarity from ranked, ${passageWith('ranked.id')}
       where place <= $5 or ranked.id = any($6::bigint[]) order by place`,
      [shelves, space, signsOf(vector), vector, limit, also],
    );
  }

  labelled(shelves: Shelf[], labels: string[]): Promise<Passage[]> {
    return this.sql.query<Passage>(
      `select ${PASSAGE} from (select distinct passage_id from ${postingsOf(PASSAGES_PER_LABEL)}) as found,
       ${passageWith('passage_id')} order by id`,
      [shelves, labels.map((label) => LABEL + label)],
    );
  }

  async speakers(shelves: Shelf[], terms: string[]): Promise<string[]> {
    const rows = await this.sql.query<{ speaker: string }>(
      `select distinct speaker from ${postingsOf(1)}, ${passageWith('passage_id')}`,
      [shelves, terms.map((term) => SPEAKER + term)],
    );
    return rows.map(({ speaker }) => speaker);
  }

  async around(passages: Passage[], reach: number): Promise<Map<number, Neighbours>> {
    const side = (compare: string, order: string): string =>
      `(select * from passages where shelf = centre.shelf and source = centre.source and id ${compare} centre.id
        order by shelf ${order}, source ${order}, id ${order} limit $4)`;
    const rows = await this.sql.query<Passage & { centre: number }>(
      `select centre.id as centre, ${PASSAGE}
       from unnest($1::bigint[], $2::text[], $3::text[]) as centre (id, shelf, source),
         lateral (${side('<', 'desc')} union all ${side('>', 'asc')}) as p
       order by abs(p.id - centre.id)`,
      [
        ...(['id', 'shelf', 'source'] as const).map((column) => passages.map((passage) => passage[column])),
        reach,
      ],
    );
    const neighbours = new Map<number, Neighbours>(passages.map(({ id }) => [id, { before: [], after: [] }]));
    for (const { centre, ...passage } of rows) {
      neighbours.get(centre)?.[passage.id < centre ? 'before' : 'after'].push(passage);
    }
    return neighbours;
  }

  between(shelves: Shelf[], from: number, to: number, limit: number): Promise<Passage[]> {
    return this.sql.query<Passage>(
      `select ${PASSAGE} from passages p where shelf = any($1::text[]) and p.at between $2 and $3
       order by id desc limit $4`,
      [shelves, new Date(from), new Date(to), limit],
    );
  }
}
