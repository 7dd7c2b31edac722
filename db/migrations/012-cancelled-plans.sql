-- What was cancelled or replaced, kept for a few days so that Undo can bring it back.
create table cancelled_plans (
  id text primary key,
  person_id text not null,
  body jsonb not null,
  cancelled_at timestamptz not null default now()
);
