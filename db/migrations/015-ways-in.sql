-- What admins have said of devices whose class does not show whether they let someone in.
create table ways_in (
  entity_id text primary key,
  is_way_in boolean not null
);
