// What the dashboard's benchmark lists: a household of fifty after two busy weeks.
import type { Sql } from '../db/database.ts';

/** Each turn has about 4 kB of events, as one with two model calls and a tool call does. */
const TURNS = `
  insert into turns (id, person_id, conversation_id, channel, lane, kind, language, input_text, reply_text, route,
    status, tools, model, input_tokens, output_tokens, cached_tokens, cost, waited_ms, ms, started_at, input, events)
  select 'turn-' || n, 'tg:' || n % 50, 'chat-' || n % 50, 'telegram', 'chat', 'message', 'en', said,
    'The living room is at 21.5 °C and the bedroom at 19 °C. 客厅的灯已经打开了。 ' || md5(n::text),
    case when n % 3 = 0 then 'model' else 'resolver' end, case when n % 50 = 0 then 'failed' else 'completed' end,
    case when n % 1000 = 0 then '{get_history}' else '{search_entities}' end::text[],
    case when n % 3 = 0 then 'a-model' end, 2000, 50, 0, 0.001, 3, 20 + n % 900,
    date_trunc('milliseconds', now() - ($1 - n) * interval '14 days' / $1),
    json_build_object('kind', 'message', 'text', said),
    (select json_agg(json_build_object('type', 'warning', 'at', step, 'message', repeat(md5(n || '.' || step), 7)))
     from generate_series(1, 15) as step)
  from generate_series(1, $1::int) as n,
    concat(case when n % 2 = 0 then '查一下家里的温度 ' else 'how warm is the living room ' end, n) as said`;

/** One turn in twenty is marked, in 500 groups, one in three changed a device, and one in a hundred was denied. */
const OF_TURNS = [
  `insert into attention (turn_id, reason, person_id, likeness)
   select 'turn-' || n, 'not_understood', 'tg:' || n % 50, 'words ' || n % 10000 from generate_series(7, $1::int, 20) as n`,
  `insert into effects (turn_id, call_id, person_id, conversation_id, tool, steps, entity_ids, before, started_at)
   select 'turn-' || n, 'c1', 'tg:' || n % 50, 'chat-' || n % 50, 'call_service',
     jsonb_build_array(jsonb_build_object('entityId', light, 'service', 'light.turn_on', 'data', '{}'::jsonb)),
     array[light], '{}', now() - ($1 - n) * interval '14 days' / $1
   from generate_series(1, $1::int, 3) as n, concat('light.lamp_', n % 1000) as light`,
  `insert into denials (turn_id, call_id, person_id, tool, entity_ids, text, started_at)
   select 'turn-' || n, 'c2', 'tg:' || n % 50, 'call_service', '{lock.front_door}', 'Unlock Front Door',
     now() - ($1 - n) * interval '14 days' / $1
   from generate_series(2, $1::int, 100) as n`,
];

const CONVERSATION = `jsonb_build_object('id', 'chat-' || n % 50, 'personId', 'tg:' || n % 50, 'lane', 'chat',
  'address', jsonb_build_object('channel', 'telegram', 'chatId', (n % 50)::text))`;

const HOUSEHOLD = [
  `insert into people (id, name, role) select 'tg:' || n, 'Person ' || n, 'member' from generate_series(0, 49) as n`,
  `insert into usage select 'tg:' || n, current_date - back, 'a-model', 50, 100000, 2500, 0, 0.05
   from generate_series(0, 49) as n, generate_series(0, 13) as back`,
  `insert into invites (id, code_hash, role, expires_at, owner)
   select n, md5(n::text), 'guest', now() + interval '1 day', 'operator' from generate_series(1, 20) as n`,
  `insert into rules (person_id, body, created_by)
   select 'tg:' || n % 50, jsonb_build_object('person', 'tg:' || n % 50, 'effect', 'deny', 'action', 'change',
     'target', jsonb_build_object('entity', 'light.lamp_' || n)), 'operator' from generate_series(1, 200) as n`,
  `insert into questions (id, kind, person_id, answerers, body, expires_at)
   select n, 'approval', 'tg:' || n, '{operator}', jsonb_build_object('id', n::text, 'kind', 'approval',
     'conversation', ${CONVERSATION}, 'askerName', 'Person ' || n, 'text', 'Unlock Front Door?', 'translations', '{}'::jsonb,
     'approvers', 'admins', 'answerers', '["operator"]'::jsonb, 'expiresAt', 4e12), now() + interval '1 day'
   from generate_series(1, 20) as n`,
  `insert into plans (id, person_id, kind, body, due_at)
   select n, 'tg:' || n % 50, 'at', jsonb_build_object('id', n::text, 'conversation', ${CONVERSATION}, 'language', 'en',
     'zone', 'Europe/London', 'trigger', jsonb_build_object('kind', 'at', 'at', round(extract(epoch from due) * 1000)),
     'calls', '[]'::jsonb, 'summaries', '[]'::jsonb, 'message', 'water plant ' || n), due
   from generate_series(1, 500) as n, lateral (select now() + n * interval '1 hour' as due) as time`,
  `insert into automation_changes (id, automation_id, name, person_id, at, before, after)
   select n, n % 100, 'Automation ' || n % 100, 'tg:' || n % 50, now(), version, version
   from generate_series(1, 2000) as n, json_build_object('description', repeat(md5(n::text), 30)) as version`,
  `insert into incidents (id, entity_id, body, raised_at, closed_at)
   select n, 'binary_sensor.leak', jsonb_build_object('id', n::text, 'entityId', 'binary_sensor.leak', 'hazard', 'leak',
     'name', 'Leak', 'count', 1, 'raisedAt', n, 'closedAt', n), now() - n * interval '1 hour', now()
   from generate_series(1, 1000) as n`,
  `insert into tokens (id, person_id, name, code_hash, created_at)
   select n, 'tg:' || n % 50, 'Laptop', md5(n::text), now() from generate_series(1, 100) as n`,
  `insert into api_sessions (id, metadata) select 's' || n, '{"origin": "workspace"}' from generate_series(0, 49) as n`,
  `insert into api_messages (turn_id, session_id, text, files)
   select 'sent-' || n, 's' || n % 50, 'how warm is it', '[]' from generate_series(1, 10000) as n`,
  `insert into outbox (turn_id, is_answer, channel, chat_id, address, reply)
   select 'sent-' || n, true, 'api', 's' || n % 50, '{}', '{"text": "The living room is at 21.5 °C."}'
   from generate_series(1, 10000) as n`,
];

/** 200 phrases, and 50 runs of 200 cases. */
const REVIEW = [
  `insert into names (key, name, kind, target)
   select 'phrase' || n, 'phrase ' || n, 'phrase',
     '{"calls": [{"domain": "switch", "service": "turn_on", "entity_id": ["switch.study_heater"]}]}'
   from generate_series(1, 200) as n`,
  `insert into saved_cases (id, person_id, turn_id, request, expected, home_file)
   select n, 'tg:1', 'turn-' || n, '{"text": "turn on the heater", "person": {"name": "Person 1"}}',
     '{"changes": {"switch.study_heater": {"state": "on", "attributes": {}}}, "says": [], "tools": [], "asks": false}', '{}'
   from generate_series(1, 200) as n`,
  `insert into case_runs (id, version, done, passed, case_ids)
   select 'run-' || n, '1', 200, 200, array(select id from saved_cases) from generate_series(0, 49) as n`,
  `insert into case_results (run_id, case_id, person_id, turn_id, verdict, reply, ms, tokens, cost)
   select case_runs.id, saved_cases.id, person_id, turn_id, 'right', 'Turned on Study Heater.', 20, 0, 0
   from case_runs, saved_cases`,
];

export async function fill(sql: Sql, turns: number): Promise<void> {
  for (const statement of [TURNS, ...OF_TURNS]) await sql.query(statement, [turns]);
  for (const statement of [...HOUSEHOLD, ...REVIEW, 'analyze']) await sql.query(statement);
}
