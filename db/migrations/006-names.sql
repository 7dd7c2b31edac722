-- Names and synonyms that the household added. They belong to everyone, and outlast whoever taught them.
create table names (
  -- The name less its case, width and plural, so that two spellings cannot mean two things.
  key text primary key,
  name text not null,
  kind text not null check (kind in ('entity', 'area', 'floor', 'class', 'attribute')),
  target text not null,
  created_at timestamptz not null default now()
);
