// The dashboard over HTTP, with many turns on PostgreSQL and a large home: npx tsx bench/dashboard.ts [TURNS]
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createLifetime } from '../cli/lifetime.ts';
import { startRoles } from '../cli/wiring/roles.ts';
import { parseConfig } from '../core/config/schema.ts';
import { startDemoHome } from '../demo/server.ts';
import { startPostgres } from '../test/support/postgres.ts';

const TURNS = Number(process.argv[2] ?? 100_000);
const ENTITIES = 15_000;
const RUNS = 40;
const TOKEN = 'token-for-the-benchmark';

/** Each turn has about 4 kB of events, as one with two model calls and a tool call does. */
const FILL = `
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

/** One turn in twenty is marked, in 500 groups, and one in three changed a device. */
const FILL_REST = [
  `insert into attention (turn_id, reason, person_id, likeness)
   select 'turn-' || n, 'not_understood', 'tg:' || n % 50, 'words ' || n % 10000 from generate_series(7, $1::int, 20) as n`,
  `insert into effects (turn_id, call_id, person_id, conversation_id, tool, steps, entity_ids, before, started_at)
   select 'turn-' || n, 'c1', 'tg:' || n % 50, 'chat-' || n % 50, 'call_service',
     jsonb_build_array(jsonb_build_object('entityId', light, 'service', 'light.turn_on', 'data', '{}'::jsonb)),
     array[light], '{}', now() - ($1 - n) * interval '14 days' / $1
   from generate_series(1, $1::int, 3) as n, concat('light.lamp_', n % 1000) as light`,
];

const [server, home] = await Promise.all([startPostgres(), startDemoHome({ port: 0, entities: ENTITIES })]);
const folder = mkdtempSync(join(tmpdir(), 'hearth-bench-'));
const lifetime = createLifetime(
  parseConfig({
    DATABASE_URL: server.url,
    HA_URL: home.url,
    HA_TOKEN: home.token,
    HEARTH_DATA_DIR: folder,
    HEARTH_PORT: '0',
    HEARTH_ADMIN_TOKEN: TOKEN,
    HEARTH_LOG_LEVEL: 'error',
  }),
);
try {
  const { runtime, http } = await startRoles(lifetime, ['dashboard']);
  await runtime.storage.db.query(FILL, [TURNS]);
  for (const fill of FILL_REST) await runtime.storage.db.query(fill, [TURNS]);
  await runtime.storage.db.query('analyze');

  const get = async (path: string): Promise<{ next?: string }> => {
    const response = await fetch(`${http?.url}/api/v1${path}`, {
      headers: { authorization: `Bearer ${TOKEN}` },
    });
    if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
    return (await response.json()) as { next?: string };
  };
  const { next } = await get(`/turns?to=${Date.now() - 13 * 86_400_000}`);
  const cases: Record<string, (run: number) => string> = {
    list: () => '/turns',
    'list, 13 days back': () => `/turns?cursor=${next}`,
    'list, one person': (run) => `/turns?person=tg:${run}`,
    'list, failed': () => '/turns?status=failed',
    'list, a rare tool': () => '/turns?tool=get_history',
    'search, common Chinese': () => '/turns?q=温度',
    'search, no match (reads every row)': (run) => `/turns?q=洗衣机${run}`,
    'one turn': (run) => `/turns/turn-${1 + ((run * 7919) % TURNS)}`,
    filters: () => '/turns/facets',
    'needs attention': () => '/attention',
    'action record': () => '/actions',
    'action record, one device': (run) => `/actions?entity=light.lamp_${run}`,
    'overview, 24 hours': () => '/overview',
    'graph, the root': () => '/ontology/graph',
    'graph, a page of sensors': () => '/ontology/graph?node=class:sensor',
    'graph, search': () => '/ontology/search?q=kitchen',
  };
  const rows: Record<string, object> = {};
  for (const [name, pathOf] of Object.entries(cases)) {
    await get(pathOf(0));
    const times: number[] = [];
    for (let run = 0; run < RUNS; run++) {
      const start = performance.now();
      await get(pathOf(run));
      times.push(performance.now() - start);
    }
    const at = (share: number): number =>
      Math.round(times.sort((a, b) => a - b)[Math.ceil(share * RUNS) - 1] ?? 0);
    rows[name] = { 'p50 ms': at(0.5), 'p95 ms': at(0.95) };
  }
  console.log(`${TURNS} turns, ${ENTITIES} entities, ${RUNS} requests each`);
  console.table(rows);
} finally {
  await lifetime.close();
  await Promise.all([server.close(), home.close()]);
  rmSync(folder, { recursive: true, force: true });
}
