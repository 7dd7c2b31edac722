-- A run keeps its own totals, so that they stand when one of its cases is removed.
alter table case_runs
  add done integer not null default 0,
  add passed integer not null default 0,
  add ms double precision not null default 0,
  add tokens bigint not null default 0,
  add cost double precision not null default 0;

update case_runs set (done, passed, ms, tokens, cost) = (
  select count(*), count(*) filter (where verdict = 'right'), coalesce(sum(ms), 0), coalesce(sum(tokens), 0),
    coalesce(sum(cost), 0)
  from case_results where run_id = case_runs.id);
