create table rules (
  id integer generated always as identity primary key,
  -- Set when the rule is about one person, so that it leaves with them.
  person_id text references people on delete cascade,
  body jsonb not null,
  created_by text not null,
  created_at timestamptz not null default now(),
  unique (body)
);

-- Devices that a call to many at once leaves alone.
create table protected_entities (
  entity_id text primary key
);

create table invites (
  id text primary key,
  code_hash text not null unique,
  -- Makes the first admin, and is void once there is one.
  is_pairing boolean not null default false,
  role text not null check (role in ('admin', 'member', 'child', 'guest')),
  name text,
  -- Become rules for whoever accepts.
  grants jsonb not null default '[]',
  access_until timestamptz,
  expires_at timestamptz not null,
  -- An admin's open invites leave with them.
  owner text not null references people on delete cascade,
  person_id text references people on delete cascade
);
