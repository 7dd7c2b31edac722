-- Browsers that have given the token.
create unlogged table sign_ins (
  -- Of the cookie, keyed by the token, so that a new token signs every browser out.
  digest text primary key,
  person_id text not null default 'operator',
  expires_at timestamptz not null
);

create table api_sessions (
  id text primary key,
  person_id text not null default 'operator',
  metadata json not null,
  title text,
  created_at timestamptz not null default now(),
  updated_at timestamptz not null default now()
);

create index api_sessions_by_use on api_sessions (updated_at);

-- What the caller sent, as a chat shows it. The answers are in the outbox.
create table api_messages (
  turn_id text primary key,
  session_id text not null references api_sessions on delete cascade,
  text text not null,
  files jsonb not null,
  created_at timestamptz not null default now()
);

create index api_messages_by_session on api_messages (session_id, created_at);

-- Lists filter by these, and would otherwise fetch them from outside each row.
alter table turns alter tools set storage main, alter conversation_id set storage main, alter model set storage main;

create table replays (
  turn_id text primary key,
  original_id text not null references turns on delete cascade
);

create index replays_by_original on replays (original_id);

-- A replay is the operator's turn but holds someone else's words, so it goes when they erase the original.
create or replace function forget_replay() returns trigger language plpgsql as $$
begin
  delete from turns where id = old.turn_id;
  delete from outbox where turn_id = old.turn_id;
  delete from inbox where turn_id = old.turn_id;
  return null;
end $$;

create trigger forget_replay after delete on replays for each row execute function forget_replay();
