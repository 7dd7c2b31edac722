import { expect, onTestFinished, test } from 'vitest';
import { HOUR } from '../../core/clock.ts';
import { REPLAY } from '../../core/replay.ts';
import { json } from '../../db/database.ts';
import { Statistics } from '../../db/statistics.ts';
import { testStorage } from '../support/storage.ts';

const SINCE = Date.parse('2030-03-01T00:00:00Z');
const USUAL = { hour: 0, lane: 'chat', route: 'model', status: 'completed', model: 'm', ms: 100, marks: [] };
const TURNS = [
  { id: 'answered' },
  { id: 'resolved', route: 'resolver', model: null, ms: 10 },
  { id: 'disliked', marks: ['thumbs_down'] },
  { id: 'missed', marks: ['not_understood'], status: 'failed' },
  { id: 'failed', hour: 2, status: 'failed', ms: 300 },
  { id: 'dismissed', hour: 2, status: 'failed', marks: ['failed'], ms: 400 },
  { id: 'marked twice', hour: 2, marks: ['failed', 'not_understood'], ms: 500 },
  { id: 'denied', hour: 2, status: 'failed', route: 'resolver', model: null, ms: 600 },
  { id: 'planned', hour: 2, lane: 'plans', route: 'resolver', model: null, ms: 9000 },
  { id: 'upkeep', lane: 'upkeep', status: 'failed' },
  { id: 'replayed', route: REPLAY, marks: ['not_understood'] },
  { id: 'too early', hour: -1, status: 'failed' },
  { id: 'too late', hour: 3, marks: ['not_understood'] },
].map((turn) => ({ ...USUAL, ...turn }));

test('the figures count each turn once, in its bucket, and tokens whoever spent them', async () => {
  const { db, close } = await testStorage();
  onTestFinished(close);
  await db.query(
    `with given as (
       select * from jsonb_to_recordset($1)
         as given (id text, hour int, lane text, route text, status text, model text, ms float8, marks text[])),
     marked as (
       insert into attention (turn_id, reason, person_id, likeness) select id, unnest(marks), 'tg:1', '' from given)
     insert into turns (id, person_id, conversation_id, channel, lane, kind, language, input_text, reply_text, route,
       status, tools, model, input_tokens, output_tokens, cached_tokens, cost, waited_ms, ms, started_at, input, events)
     select id, 'tg:1', 'c', 'telegram', lane, 'message', 'en', '', '', route, status, '{}', model, 9, 1, 0, 0.5, 1, ms - 1,
       $2::timestamptz + hour * interval '1 hour', '{}', '[]' from given`,
    [json(TURNS), new Date(SINCE)],
  );
  await db.query(
    `insert into denials (turn_id, call_id, person_id, tool, entity_ids, text, started_at)
     values ('denied', 'c', 'tg:1', 'call_service', '{}', '', now())`,
  );

  const { totals, series, routes } = await new Statistics(db).figures(SINCE, HOUR, 3);
  expect(totals).toEqual({
    turns: 9,
    failed: 3,
    notUnderstood: 2,
    answeredByModel: 2,
    withoutModel: 3,
    p50Ms: 200,
    p95Ms: expect.closeTo(565),
    tokens: 110,
    cost: 5.5,
  });
  expect(series).toMatchObject([
    { turns: 4, failed: 0, notUnderstood: 1, answeredByModel: 2, withoutModel: 1, p50Ms: 100, tokens: 60 },
    { turns: 0, failed: 0, notUnderstood: 0, answeredByModel: 0, withoutModel: 0, p50Ms: null, tokens: 0 },
    { turns: 5, failed: 3, notUnderstood: 1, answeredByModel: 0, withoutModel: 2, p50Ms: 450, tokens: 50 },
  ]);
  expect(routes).toEqual([
    { route: 'model', turns: 6 },
    { route: 'resolver', turns: 3 },
  ]);
});
