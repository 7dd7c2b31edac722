create table plans (
  id text primary key,
  person_id text not null,
  kind text not null check (kind in ('at', 'every', 'state', 'phrase')),
  body jsonb not null,
  -- When it next fires. Null for a routine, and for a watch that is waiting.
  due_at timestamptz,
  -- A routine's phrase, in the form that messages are compared in.
  phrase text,
  -- A watch: whether its test passed when last seen, and the time of that state by Home Assistant's clock.
  passing boolean not null default false,
  seen_at double precision not null default 0,
  -- A watch that has just fired stays silent until then.
  quiet_until timestamptz,
  created_at timestamptz not null default now()
);

create index plans_due on plans (due_at) where due_at is not null;
create index plans_by_phrase on plans (phrase) where phrase is not null;
create index plans_by_person on plans (person_id);
