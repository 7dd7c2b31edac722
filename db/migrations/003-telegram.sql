alter table outbox
  -- One entry for each piece of the reply that Telegram has accepted.
  add column sent jsonb not null default '[]',
  -- Delivered or, with a `failure`, given up on.
  add column settled_at timestamptz,
  add column failure text,
  -- On the dispatcher's own replies, so that a repeated update is not answered again.
  add column notice_key text;

create index outbox_unsettled on outbox (chat_id, seq) where channel = 'telegram' and settled_at is null;
create index outbox_by_key on outbox (chat_id, (reply ->> 'key'), seq) where reply ->> 'key' is not null;
create unique index outbox_by_notice on outbox (notice_key) where notice_key is not null;

-- Which dispatcher polls, or serves a chat. Unlogged, so that taking a lease never waits for the disk.
create unlogged table telegram_leases (
  name text primary key,
  holder text not null,
  expires_at timestamptz not null
);

-- Acknowledged messages whose files are still to be fetched, and those that wait behind them.
create table telegram_held (
  seq bigint generated always as identity primary key,
  key text not null unique,
  conversation_id text not null,
  person_id text not null,
  body jsonb not null,
  held_at timestamptz not null default now()
);

create index telegram_held_by_conversation on telegram_held (conversation_id, seq);

-- A group gets a new id on becoming a supergroup. Hearth goes on knowing it by the first.
create table telegram_upgraded_groups (
  first_id text primary key,
  current_id text not null unique
);

-- Messages that stand in for a draft, to be deleted when their turn ends.
create table telegram_previews (
  turn_id text primary key,
  chat_id text not null,
  message_id bigint not null
);
