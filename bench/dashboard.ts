// The dashboard over HTTP, with many turns on PostgreSQL and a large home: npx tsx bench/dashboard.ts [TURNS]
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createLifetime } from '../cli/lifetime.ts';
import { startRoles } from '../cli/wiring/roles.ts';
import { parseConfig } from '../core/config/schema.ts';
import { NAMES_TABLE } from '../db/names.ts';
import { startDemoHome } from '../demo/server.ts';
import { startPostgres } from '../test/support/postgres.ts';
import { fill } from './dashboard-data.ts';

const TURNS = Number(process.argv[2] ?? 100_000);
const ENTITIES = 15_000;
const RUNS = 40;
const TOKEN = 'token-for-the-benchmark';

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
  await fill(runtime.storage.db, TURNS);
  runtime.storage.bus.publish('changed', { table: NAMES_TABLE });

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
    'not answered yet': () => '/turns/unfinished',
    'saved cases': () => '/cases',
    'runs of the cases': () => '/case-runs',
    'one run': (run) => `/case-runs/run-${run}`,
    'learned phrases': () => '/ontology/phrases',
    people: () => '/people',
    invites: () => '/invites',
    rules: () => '/rules',
    approvals: () => '/approvals',
    plans: () => '/plans',
    'changes to automations': () => '/automations/changes',
    incidents: () => '/alerts/incidents?limit=200',
    'alert settings': () => '/alerts/settings',
    'MCP tokens': () => '/tokens',
    conversations: () => '/reasoning/sessions?origin=workspace',
    'one conversation': (run) => `/reasoning/sessions/s${run}/messages`,
    'action record': () => '/actions',
    'action record, one device': (run) => `/actions?entity=light.lamp_${run}`,
    'overview, 24 hours': () => '/overview',
    'overview, 30 days': () => '/overview?range=30d',
    spending: () => '/usage',
    budgets: () => '/budgets',
    status: () => '/status',
    'graph, the root': () => '/ontology/graph',
    'graph, a page of sensors': () => '/ontology/graph?node=class:sensor',
    'graph, search': () => '/ontology/search?q=kitchen',
  };
  const rows: Record<string, object> = {};
  for (const [name, pathOf] of Object.entries(cases)) {
    // An empty list would be quick for the wrong reason.
    const bytes = JSON.stringify(await get(pathOf(0))).length;
    const times: number[] = [];
    const before = process.cpuUsage();
    for (let run = 0; run < RUNS; run++) {
      const start = performance.now();
      await get(pathOf(run));
      times.push(performance.now() - start);
    }
    const at = (share: number): number =>
      Math.round(times.sort((a, b) => a - b)[Math.ceil(share * RUNS) - 1] ?? 0);
    const { user, system } = process.cpuUsage(before);
    const cpu = Math.round((user + system) / 1000 / RUNS);
    rows[name] = { 'p50 ms': at(0.5), 'p95 ms': at(0.95), "Node's CPU ms": cpu, bytes };
  }
  console.log(`${TURNS} turns, ${ENTITIES} entities, ${RUNS} requests each`);
  console.table(rows);
} finally {
  await lifetime.close();
  await Promise.all([server.close(), home.close()]);
  rmSync(folder, { recursive: true, force: true });
}
