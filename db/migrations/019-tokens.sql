-- Each lets an outside MCP client act for one person.
create table tokens (
  id text primary key,
  person_id text not null references people on delete cascade,
  name text not null,
  code_hash text not null unique,
  created_at timestamptz not null,
  used_at timestamptz
);
