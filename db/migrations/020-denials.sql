-- Changes that were asked for and refused, by a rule or by whoever was asked to approve them.
create table denials (
  turn_id text not null,
  call_id text not null,
  person_id text not null,
  -- Null when a rule refused it.
  denied_by text,
  tool text not null,
  entity_ids text[] not null,
  -- Empty unless it got as far as a question about devices.
  steps jsonb not null default '[]',
  -- Markdown, as the person was told.
  text text not null,
  started_at timestamptz not null,
  primary key (turn_id, call_id)
);

create index denials_by_time on denials (started_at);
