-- A repeat becomes a recurrence rule, and a watch a list of conditions with a record of each.
create function upgraded_plan(plan jsonb) returns jsonb language sql as $$
  select case plan #>> '{trigger,kind}'
    when 'every' then jsonb_set(plan, '{trigger}', jsonb_build_object('kind', 'every', 'repeat', jsonb_build_object(
      'rule', 'FREQ=WEEKLY;BYDAY=' || (
        select string_agg((array['MO', 'TU', 'WE', 'TH', 'FR', 'SA', 'SU'])[day::int], ',')
        from jsonb_array_elements_text(plan #> '{trigger,days}') as day),
      'start', '2024-01-01T' || (plan #>> '{trigger,time}'))))
    when 'state' then
      jsonb_set(plan #- '{trigger,test}', '{trigger,anyOf}', jsonb_build_array(plan #> '{trigger,test}'))
    else plan end
$$;

update plans set body = upgraded_plan(body);
update inbox set input = jsonb_set(input, '{payload,plan}', upgraded_plan(input #> '{payload,plan}'))
  where input ->> 'name' = 'plan_due';
drop function upgraded_plan;

alter table plans add column seen jsonb not null default '{}';
update plans set seen = jsonb_build_object('0', jsonb_strip_nulls(jsonb_build_object(
    'passing', passing, 'at', seen_at, 'dueAt', round(extract(epoch from due_at) * 1000))))
  where kind = 'state';
alter table plans drop column passing, drop column seen_at;
