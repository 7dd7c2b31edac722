// What a state change costs with few and with many watches: npx tsx bench/watches.ts [ENTITIES]
import type { Clock } from '../core/clock.ts';
import type { Entity, StateChange } from '../core/home.ts';
import type { Bus } from '../db/bus.ts';
import type { Plans } from '../db/plans.ts';
import { Watcher } from '../features/plans/watches/watcher.ts';
import { testHome } from '../test/support/demo-home.ts';

type Listener = (change: StateChange) => void;

const CHANGES = 100_000;
const RUNS = 15;
const { home, close } = await testHome({ entities: Number(process.argv[2] ?? 15_000) });
const entities = [...home.entities.values()].filter(({ domain }) => domain !== 'event');

/** What a watcher does at each change, with a watch on each of these. None comes true, so nothing is written. */
async function listenerWith(watched: Entity[]): Promise<Listener> {
  const stored = watched.map(({ id, name }) => ({
    plan: { id, trigger: { kind: 'state', anyOf: [{ entityId: id, name, is: ['never'] }], holdSeconds: 0 } },
    seen: { 0: { passing: false, at: 0 } },
  }));
  const plans = { watchIds: async () => watched.map(({ id }) => id), some: async () => stored };
  const bus = { subscribe: () => () => {} };
  const listeners: Listener[] = [];
  const tapped = Object.assign(Object.create(home), { onChange: (given: Listener) => listeners.push(given) });
  await new Watcher(
    plans as unknown as Plans,
    tapped,
    bus as unknown as Bus,
    Date as unknown as Clock,
  ).report();
  return listeners[0] as Listener;
}

/** The median run, in nanoseconds a change. */
function cost(listener: Listener, changed: Entity[]): number {
  const changes = changed.map((entity) => ({ before: entity, after: entity }));
  const runs = Array.from({ length: RUNS }, () => {
    const start = performance.now();
    for (let at = 0; at < CHANGES; at++) listener(changes[at % changes.length] as StateChange);
    return ((performance.now() - start) * 1e6) / CHANGES;
  });
  return Math.round(runs.sort((a, b) => a - b)[RUNS >> 1] ?? 0);
}

const rows: Record<string, object> = {};
for (const count of [10, 5000]) {
  const listener = await listenerWith(entities.slice(0, count));
  rows[`${count} watches, ${home.entities.size} entities`] = {
    'a watched entity, ns': cost(listener, entities.slice(0, 10)),
    'another entity, ns': cost(listener, entities.slice(-10)),
  };
}
console.table(rows);
await close();
