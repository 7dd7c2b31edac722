-- A document's text is in `passages`. The file itself is not kept.
create table documents (
  id text primary key,
  owner text not null,
  shelf text not null,
  name text not null,
  pages integer,
  -- Of the file's bytes, to notice one that is sent twice. Null until every passage is stored.
  digest text,
  added_at timestamptz not null
);
