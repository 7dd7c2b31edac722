// What the rules cost in a large home: npx tsx bench/policy.ts [ENTITIES]
import { admin, child, rightsOver, type Sketch } from '../test/home/policy/support.ts';
import { testHome } from '../test/support/demo-home.ts';

async function median(work: () => unknown): Promise<string> {
  const times: number[] = [];
  for (let run = 0; run < 31; run++) {
    const start = performance.now();
    await work();
    times.push(performance.now() - start);
  }
  return `${times.sort((a, b) => a - b)[15]?.toFixed(2)} ms`;
}

const { home, close } = await testHome({ entities: Number(process.argv[2] ?? 15_000) });
const entities = [...home.entities.values()];
const rules = entities.slice(0, 20).map(
  ({ id, areaId }, at): Sketch => ({
    effect: 'deny',
    role: 'child',
    target: at % 4 === 3 && areaId ? { area: areaId, class: 'switch' } : { entity: id },
  }),
);
const { rights, rule } = await rightsOver(home, rules.slice(1));
console.table({
  [`sight over ${entities.length} entities, no rule`]: await median(() =>
    entities.filter(rights.sight(admin)),
  ),
  'the same under 19 rules': await median(() => entities.filter(rights.sight(child))),
  'cache scope under 19 rules': await median(() => rights.scope(child)),
  'ruling on one light': await median(() => rule(child, 'light.turn_on', 'light.kitchen_light')),
  'ruling on every light': await median(() => rule(child, 'light.turn_off', 'all')),
});
await close();
