// How long the resolver takes to turn a message into calls or a guess: npx tsx bench/resolver.ts [ENTITIES…]
import { likelyIn } from '../agent/resolver/guess.ts';
import type { Situation } from '../agent/resolver/situation.ts';
import { understand } from '../agent/resolver/steps.ts';
import { stopwatch } from '../core/trace.ts';
import { Ontology } from '../home/ontology/ontology.ts';
import { utteranceOf } from '../language/utterance.ts';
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
  "it's a bit too dark in here",
  'the baby has dropped off, so turn the wretched kitchen speaker down a bit',
  '屋里有点冷',
];

function round(situation: Situation): number[] {
  return SENTENCES.map((text) => {
    const elapsed = stopwatch();
    const meant = understand(utteranceOf(text), situation, () => {});
    if (meant.kind === 'miss') likelyIn(meant.parsed, situation);
    return elapsed();
  });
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
  round(situation);
  const times: number[] = [];
  for (let done = 0; done < ROUNDS; done++) times.push(...round(situation));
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
