-- Facts that were forgotten or replaced, kept for a day so that Undo can bring them back.
create table forgotten_facts (
  -- The id that the fact had, and gets back.
  id bigint primary key,
  -- Its author, whoever had it forgotten.
  owner text not null,
  shelf text not null,
  -- The rows of the fact and of the exchange that told it.
  passages jsonb not null,
  forgotten_at timestamptz not null default now()
);
