-- A name that came from Telegram was chosen by its bearer, and so proves nothing.
alter table people add column named_by_admin boolean not null default false;
