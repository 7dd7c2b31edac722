-- Everything that can be recalled: facts, what was said, and pieces of documents.
create table passages (
  id bigint generated always as identity primary key,
  -- Lets a turn that is run again find what it stored.
  key text unique,
  -- The kind of passage and who may read it. Every search names its shelves.
  shelf text not null,
  owner text not null,
  -- The turn of a fact, the conversation of a message, or the document of a piece.
  source text not null,
  title text,
  heading text,
  page integer,
  speaker text,
  text text not null,
  -- Names by which the passage is looked up exactly.
  labels text[] not null,
  at timestamptz not null,
  -- Messages are indexed after the reply has gone.
  indexed boolean not null
);

create index passages_in_order on passages (shelf, source, id);
create index passages_to_index on passages (id) where not indexed;

-- The inverted index. Postgres's own text search has no BM25 and does not split Chinese.
create table postings (
  shelf text collate "C" not null,
  term text collate "C" not null,
  passage_id bigint not null references passages on delete cascade,
  strength real not null,
  primary key (shelf, term, passage_id) include (strength)
);

create index postings_by_passage on postings (passage_id);

-- Only built-in types, so that a backup moves between servers with and without pgvector.
create table embeddings (
  passage_id bigint primary key references passages on delete cascade,
  shelf text not null,
  -- Names the model. Vectors of different spaces cannot be compared.
  space text not null,
  -- The sign of each component: enough to shortlist, and far cheaper to scan.
  signs bit varying not null,
  components real[] not null
);

alter table embeddings alter components set storage external;
create index embeddings_by_shelf on embeddings (shelf, space);

create table summaries (
  conversation_id text primary key,
  person_id text not null,
  text text not null,
  -- The last passage that the summary covers.
  through bigint not null
);
