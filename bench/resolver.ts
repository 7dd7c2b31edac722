// How long the resolver's subgraph takes to turn a sentence into calls: npx tsx bench/resolver.ts [ENTITIES…]
import type { Action, Scope } from '../agent/feature.ts';
import { resolve } from '../agent/resolver/graph.ts';
import type { Situation } from '../agent/resolver/situation.ts';
import { operator } from '../core/person.ts';
import { stopwatch } from '../core/trace.ts';
import { Ontology } from '../home/ontology/ontology.ts';
import { testHome } from '../test/support/demo-home.ts';

const ROUNDS = 40;
const SENTENCES = [
  'kitchen light off',
  'could you turn off all the lights except the hall, please?',
  'everything off downstairs except the aquarium',
  'turn of my lite',
  'trun on the bathrom fan',
  'lamp on',
  'set the floor lamp to 30% and close the living room curtains',
  'which batteries are under 20%?',
  'how many lights are on?',
  'which room is coldest?',
  'is the front door locked?',
  'add milk and eggs to the shopping list',
  'turn off the heating if nobody is home',
  'what should we have for dinner tonight?',
  '查一下家里的温度',
  '卧室呢？调高两度',
  '把客厅和厨房的灯都关掉',
  '门锁了吗？',
  '有哪些窗户开着',
  '别关客厅的灯',
];

/** Every call is answered at once, so that the time is the resolver's own. */
const scope = {
  turn: { language: 'en', person: operator },
  trace: () => {},
  notes: { set: () => {} },
  ask: async () => ({ text: '' }),
  act: async (actions: Action[]) => actions.map(() => ({ asked: true })),
} as unknown as Scope;

async function round(situation: Situation): Promise<number[]> {
  const times = [];
  for (const text of SENTENCES) {
    const elapsed = stopwatch();
    await resolve(text, situation, scope);
    times.push(elapsed());
  }
  return times;
}

const sizes = process.argv.length > 2 ? process.argv.slice(2).map(Number) : [1500, 15_000];
const rows = [];
for (const entities of sizes) {
  const { home, close } = await testHome({ entities });
  const start = performance.now();
  const situation = {
    ontology: new Ontology(home),
    sight: () => true,
    room: 'parents_bedroom',
    now: Date.now(),
  };
  const build = performance.now() - start;
  await round(situation);
  const times: number[] = [];
  for (let done = 0; done < ROUNDS; done++) times.push(...(await round(situation)));
  times.sort((a, b) => a - b);
  const at = (share: number): number => Number(times[Math.floor(share * times.length)]?.toFixed(2));
  rows.push({ entities, 'build ms': Math.round(build), 'p50 ms': at(0.5), 'p95 ms': at(0.95) });
  await close();
}
const [first] = rows;
console.table(
  rows.map((row) => ({
    ...row,
    'size ×': row.entities / (first?.entities ?? 1),
    'p95 ×': Number((row['p95 ms'] / (first?.['p95 ms'] ?? 1)).toFixed(1)),
  })),
);
