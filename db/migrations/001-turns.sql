create table people (
  id text primary key,
  name text not null,
  role text not null check (role in ('admin', 'member', 'child', 'guest')),
  language text,
  room text,
  expires_at timestamptz,
  -- Listed in HEARTH_ADMINS or HEARTH_MEMBERS, and removed when no longer listed.
  from_config boolean not null default false,
  created_at timestamptz not null default now()
);

insert into people (id, name, role) values ('operator', 'Operator', 'admin');

create table settings (
  key text primary key,
  value jsonb not null
);

create table conversations (
  id text primary key,
  person_id text not null,
  address jsonb not null,
  lane text not null,
  language text,
  -- The graph's latest checkpoint. No older one is kept.
  checkpoint json,
  -- Grows with each claim. A write that carries an older value changes nothing.
  fence bigint not null default 0,
  lease_until timestamptz
);

create index conversations_by_person on conversations (person_id);

create table inbox (
  seq bigint generated always as identity primary key,
  turn_id text not null unique,
  conversation_id text not null references conversations on delete cascade,
  key text unique,
  input jsonb not null,
  message_id text,
  sent_at timestamptz not null,
  accepted_at timestamptz not null default now(),
  status text not null default 'waiting' check (status in ('waiting', 'done', 'failed', 'stopped')),
  -- The first turn of the chain that queued this one.
  origin text,
  attempts integer not null default 0,
  -- Attempts that were not handed back in good order, and those of them that ran apart from other suspects.
  strikes integer not null default 0,
  trials integer not null default 0,
  stop_requested boolean not null default false,
  -- Where an interrupted turn resumes.
  saved json
);

create index inbox_waiting on inbox (conversation_id, seq) where status = 'waiting';
create index inbox_by_conversation on inbox (conversation_id);
create index inbox_by_origin on inbox (origin) where origin is not null;

create table outbox (
  seq bigint generated always as identity primary key,
  turn_id text,
  -- The turn's own answer, as against a message it sent along the way.
  is_answer boolean not null default false,
  channel text not null,
  chat_id text not null,
  address jsonb not null,
  reply jsonb not null,
  reply_to text,
  created_at timestamptz not null default now()
);

create index outbox_by_chat on outbox (channel, chat_id, seq);
create index outbox_by_turn on outbox (turn_id);

create table files (
  id text primary key,
  owner text not null,
  kind text not null,
  name text not null,
  mime_type text not null,
  bytes bytea not null,
  created_at timestamptz not null default now()
);

create table questions (
  id text primary key,
  kind text not null check (kind in ('clarification', 'approval')),
  person_id text not null,
  answerers text[] not null,
  body jsonb not null,
  status text not null default 'open' check (status in ('open', 'answered', 'dropped', 'expired')),
  answer jsonb,
  answered_in text,
  expires_at timestamptz not null,
  created_at timestamptz not null default now()
);

create index questions_open on questions (expires_at) where status = 'open';

-- Unlogged tables hold nothing that must outlive a crash. Backups leave them out.
create unlogged table cache (
  key text primary key,
  value text,
  count bigint,
  expires_at timestamptz not null
);

create unlogged table processes (
  id text primary key,
  host text not null,
  pid integer not null,
  report jsonb not null,
  started_at timestamptz not null default now(),
  seen_at timestamptz not null default now()
);
