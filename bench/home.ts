// The cost of following and searching a home, by its size. Times are this process's CPU, so load matters little.
// Run: npx tsx bench/home.ts
import { noAdditions } from '../home/ontology/additions.ts';
import { Ontology } from '../home/ontology/ontology.ts';
import { EntitySearch } from '../mcp/servers/home-assistant/search.ts';
import { testHome } from '../test/support/demo-home.ts';

const CHANGES = 5000;
const KEYWORDS = ['kitchen light', '温度', '卧室的灯', 'front door', 'battery'];

async function cpuMs(work: () => unknown): Promise<number> {
  const before = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

async function measure(entities: number) {
  const { demo, home, close } = await testHome({ entities });
  const changes = await cpuMs(async () => {
    for (let value = 0; value < CHANGES; value++) demo.setState('sensor.washer_power', String(value));
    await home.send({ type: 'ping' }, new AbortController().signal);
  });
  const ontology = new Ontology(home, [], noAdditions);
  let search: EntitySearch | undefined;
  const index = await cpuMs(() => {
    search = new EntitySearch(ontology);
  });
  const searches = await cpuMs(() => {
    for (let round = 0; round < 10; round++)
      for (const keyword of KEYWORDS) search?.find(keyword, () => true);
  });
  await close();
  return {
    entities,
    'µs per change': Math.round((changes * 1000) / CHANGES),
    'ms to index': Math.round(index),
    'ms per search': Number((searches / 10 / KEYWORDS.length).toFixed(1)),
  };
}

await measure(150);
console.table([await measure(150), await measure(1500), await measure(15_000)]);
