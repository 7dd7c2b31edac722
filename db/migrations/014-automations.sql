-- Each change that Hearth made to an automation, with the configuration before and after it.
create table automation_changes (
  id text primary key,
  seq bigint generated always as identity,
  -- Its `id` in automations.yaml.
  automation_id text not null,
  name text not null,
  person_id text,
  at timestamptz not null,
  -- Null where it did not exist. Not jsonb, which would reorder the keys of a version that is put back.
  before json,
  after json
);
create index on automation_changes (automation_id, seq);

-- Automations that are off until a set time.
create table automation_pauses (
  entity_id text primary key,
  person_id text not null,
  -- Where the end is reported.
  address jsonb not null,
  language text not null,
  since timestamptz not null,
  until timestamptz not null,
  -- The end, and later each new try at it.
  due_at timestamptz not null
);
