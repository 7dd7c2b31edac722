-- A hazard, from the first report until it has been clear for a while.
create table incidents (
  id text primary key,
  entity_id text not null,
  body jsonb not null,
  raised_at timestamptz not null,
  -- When it next needs a look: to repeat, to be redrawn or to close.
  due_at timestamptz,
  closed_at timestamptz
);

create unique index incidents_open on incidents (entity_id) where closed_at is null;
create index incidents_by_entity on incidents (entity_id, raised_at);

create table muted_sensors (
  entity_id text primary key,
  name text not null
);

create table alert_settings (
  person_id text primary key,
  body jsonb not null
);

create table notices (
  id text primary key,
  key text unique,
  body jsonb not null,
  -- The first press of one of its buttons.
  pressed jsonb,
  accepted_at timestamptz not null
);

-- Messages that wait for the end of someone's quiet hours.
create table held_messages (
  id text not null,
  person_id text not null,
  reply jsonb not null,
  seq bigint generated always as identity,
  primary key (id, person_id)
);

-- So that each occasion is mentioned once.
create table nudges (
  person_id text not null,
  occasion text not null,
  sent_at timestamptz not null,
  primary key (person_id, occasion)
);
