// Recall with many facts, and the cost of archiving as a conversation ages: npx tsx bench/recall.ts [FACTS] [postgres]
// Runs embedded, unless told `postgres`, and on PostgreSQL where it is installed. With HEARTH_TEST_EMBEDDINGS it is hybrid too.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { withLifetime } from '../cli/lifetime.ts';
import { openRuntime } from '../cli/wiring/storage.ts';
import { parseConfig } from '../core/config/schema.ts';
import { conversationOf } from '../core/conversation.ts';
import { operator } from '../core/person.ts';
import type { Turn } from '../core/turn.ts';
import { hasPgvector } from '../db/embeddings.ts';
import { Passages } from '../db/passages.ts';
import { openSearch } from '../db/search/open.ts';
import type { Runtime } from '../features/host.ts';
import { Archive } from '../features/memory/archive.ts';
import { Facts } from '../features/memory/facts.ts';
import { readable, shelfOf } from '../language/search/shelves.ts';
import { embeddingModel, startEmbeddings } from '../test/support/embeddings/index.ts';
import { postgres, startPostgres } from '../test/support/postgres.ts';

const FACTS = Number(process.argv[2] ?? 10_000);
const OLD_TURNS = 2000;
const SAMPLES = 200;

const pick = (words: string, n: number) => words.split(' ')[n % words.split(' ').length];
/** A small vocabulary is the hard case: every word of a question matches hundreds of facts. */
function sentence(n: number, asking = false) {
  if (n % 2) {
    const thing = `${pick('备用 红色 旧的 孩子的 冬天的', n)}${pick('钥匙 护照 雨伞 充电器 相册 毛毯 手电筒', n)}`;
    return asking ? `${thing}放在哪里了` : `${thing}放在${pick('车库 书房 阁楼', n)}的${n}号箱子里`;
  }
  const thing = `${pick('spare red old winter travel', n)} ${pick('key passport umbrella charger album blanket torch', n)}`;
  return asking
    ? `which box is the ${thing} in?`
    : `The ${thing} is in box ${n} in the ${pick('garage study attic', n)}`;
}

async function timed(work: () => Promise<unknown>) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

const percentile = (times: number[], share: number) =>
  Number(times.toSorted((a, b) => a - b)[Math.floor(times.length * share)]?.toFixed(2));

async function recallTimes(runtime: Runtime) {
  // Facts arrive over years, not in one burst, so the database's upkeep would long have run.
  await runtime.storage.db.query('vacuum analyze');
  const facts = new Facts(runtime.storage.db, openSearch(runtime).retriever, runtime.clock, () => {});
  const times = [];
  const cpuBefore = process.cpuUsage();
  const methods = new Set();
  for (let n = 0; n < SAMPLES; n++) {
    const recall = async () =>
      methods.add((await facts.search(readable('facts', operator), sentence(n, true))).method);
    times.push(await timed(recall));
  }
  // On a busy machine this says more than the clock. It includes the database only when that is embedded.
  const { user, system } = process.cpuUsage(cpuBefore);
  const cpu = Number(((user + system) / 1000 / SAMPLES).toFixed(2));
  return {
    'mean CPU ms': cpu,
    method: [...methods].join(),
    'p50 ms': percentile(times, 0.5),
    'p95 ms': percentile(times, 0.95),
  };
}

async function fill({ storage }: Runtime) {
  for (let start = 0; start < FACTS; start += 500) {
    const numbers = Array.from({ length: Math.min(500, FACTS - start) }, (_, n) => start + n);
    const common = { owner: operator.id, source: '', at: 0 };
    await new Passages(storage.db).add(
      numbers.map((n) => ({ ...common, shelf: shelfOf('facts', operator.id, n % 4 < 2), text: sentence(n) })),
    );
  }
}

/** What memory adds to a turn, recall and archive, early and late in one conversation. */
async function ageing(runtime: Runtime) {
  const { storage, clock } = runtime;
  const { retriever, indexer } = openSearch(runtime);
  const facts = new Facts(storage.db, retriever, clock, () => {});
  const archive = new Archive({ sql: storage.db, retriever, indexer, clock, home: { timeZone: 'UTC' } });
  const conversation = conversationOf({ channel: 'terminal', chatId: 'bench' }, operator.id);
  const logged = async () =>
    (await storage.db.query<{ at: number }>("select (pg_current_wal_insert_lsn() - '0/0')::bigint as at"))[0]
      ?.at ?? 0;
  const costs: { ms: number; bytes: number }[] = [];
  for (let n = 0; n < OLD_TURNS + 40; n++) {
    const turn = { id: String(n), conversation, person: operator, sentAt: clock.now() } as Turn;
    const before = await logged();
    const ms = await timed(async () => {
      await facts.search(readable('facts', operator), sentence(n, true));
      await archive.record(turn, { asked: sentence(n, true), answered: sentence(n), private: false });
    });
    costs.push({ ms, bytes: (await logged()) - before });
    if (n % 20 === 0) await indexer.indexWords();
  }
  const around = (turn: number, cost: 'ms' | 'bytes') =>
    percentile(
      costs.slice(turn, turn + 40).map((one) => one[cost]),
      0.5,
    );
  return Object.fromEntries(
    [20, OLD_TURNS].map((turn) => [
      `turn ${turn}`,
      { ms: around(turn, 'ms'), 'bytes logged': around(turn, 'bytes') },
    ]),
  );
}

async function measure(name: string, place: Record<string, string>) {
  const using = <T>(env: object, work: (runtime: Runtime) => Promise<T>) =>
    withLifetime(parseConfig({ ...place, ...env }), async (lifetime) => work(await openRuntime(lifetime)));
  const rows: Record<string, unknown> = {};
  console.log(name);
  await using({}, async (runtime) => {
    rows['no facts'] = await recallTimes(runtime);
    console.table(await ageing(runtime));
    await runtime.storage.db.query('truncate passages cascade');
    await fill(runtime);
    rows[`${FACTS} facts`] = await recallTimes(runtime);
  });
  if (embeddings) {
    await using(embeddings.env, async (runtime) => {
      await openSearch(runtime).indexer.catchUp();
      const how = (await hasPgvector(runtime.storage.db)) ? 'with' : 'without';
      rows[`and embeddings, ${how} pgvector`] = await recallTimes(runtime);
    });
  }
  console.table(rows);
}

const embeddings = embeddingModel ? await startEmbeddings() : undefined;
const folder = mkdtempSync(join(tmpdir(), 'hearth-bench-'));
const server = postgres ? await startPostgres({ durable: true }) : undefined;
try {
  if (process.argv[3] !== 'postgres') await measure('Embedded', { HEARTH_DATA_DIR: folder });
  if (server) await measure('PostgreSQL', { DATABASE_URL: await server.createDatabase() });
} finally {
  await Promise.all([server?.close(), embeddings?.stop()]);
  rmSync(folder, { recursive: true });
}
