-- Turns that may have gone wrong. A failed turn needs no row until it is dismissed.
create table attention (
  turn_id text not null,
  reason text not null,
  person_id text not null,
  -- The same for like messages.
  likeness text not null,
  dismissed boolean not null default false,
  created_at timestamptz not null default now(),
  primary key (turn_id, reason)
);

-- A message with its right outcome. It holds all that it needs, so it outlives its trace.
create table saved_cases (
  id text primary key,
  person_id text not null,
  turn_id text not null unique,
  request jsonb not null,
  expected jsonb not null,
  -- The home as it was, in the format of a simulated home.
  home_file json not null,
  created_at timestamptz not null default now()
);

create table case_runs (
  id text primary key,
  version text not null,
  model text,
  case_ids text[] not null,
  stopped boolean not null default false,
  created_at timestamptz not null default now()
);

create table case_results (
  run_id text not null references case_runs on delete cascade,
  case_id text not null references saved_cases on delete cascade,
  person_id text not null,
  turn_id text not null,
  verdict text not null,
  fault jsonb,
  reply text not null,
  ms double precision not null,
  tokens integer not null,
  cost double precision not null,
  primary key (run_id, case_id)
);

create index case_results_by_case on case_results (case_id);

-- Like a replay, the turn that ran a case holds someone else's words.
create trigger forget_case_turn after delete on case_results for each row execute function forget_replay();

-- So that the record still names someone who has left.
create table former_people (
  person_id text primary key,
  name text not null
);

-- A crash empties an unlogged table.
alter table sign_ins set logged;
