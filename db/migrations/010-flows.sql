-- What flows have logged: one row for each reading.
create table records (
  id text primary key,
  person_id text not null,
  log text not null,
  at timestamptz not null,
  fields jsonb not null
);

create index records_by_person on records (person_id, log, at);

-- When to look at an unfinished flow again. The flow itself is in the conversation's checkpoint.
create table flow_reminders (
  conversation_id text primary key,
  person_id text not null,
  address jsonb not null,
  due_at timestamptz not null
);
