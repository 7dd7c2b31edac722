-- One narrow row per finished turn, for lists, filters and charts.
create table turns (
  id text primary key,
  person_id text not null,
  conversation_id text not null,
  channel text not null,
  lane text not null,
  kind text not null,
  language text not null,
  input_text text not null,
  reply_text text not null,
  route text not null,
  -- A reply's status, or `stopped`.
  status text not null,
  tools text[] not null,
  model text,
  input_tokens integer not null,
  output_tokens integer not null,
  cached_tokens integer not null,
  cost double precision not null,
  waited_ms double precision not null,
  ms double precision not null,
  started_at timestamptz not null,
  -- Both texts in lower case, for `like`, which needs no word breaks and so suits Chinese.
  search text not null generated always as (lower(input_text || E'\n' || reply_text)) stored,
  input json not null,
  events json not null
) with (toast_tuple_target = 512);

-- Events leave the row first, so that a scan reads only the columns above them.
alter table turns alter input_text set storage main, alter reply_text set storage main, alter search set storage main;

create index turns_by_time on turns (started_at, id);
create index turns_by_person on turns (person_id, started_at);
create index turns_by_conversation on turns (conversation_id, started_at);
create index turns_unusual on turns (status, started_at) where status <> 'completed';

-- Outlives the traces. `day` is by the worker's time zone.
create table usage (
  person_id text not null,
  day date not null,
  model text not null,
  calls integer not null,
  input_tokens bigint not null,
  output_tokens bigint not null,
  cached_tokens bigint not null,
  cost double precision not null,
  primary key (person_id, day, model)
);

create table budgets (
  person_id text primary key,
  -- Null lifts the default limit for this person.
  daily_tokens bigint check (daily_tokens >= 0)
);
