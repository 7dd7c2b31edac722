import type { Dependencies } from '../../agent/dependencies.ts';
import type { Feature } from '../../agent/feature.ts';
import { MemoryCache } from '../../db/caches/memory.ts';
import { readOnly } from '../../db/database.ts';
import type { Host } from '../../features/host.ts';
import { featuresOf } from '../../features/index.ts';

function refuse(): Promise<never> {
  return Promise.reject(new Error('Nothing can be stored during a replay'));
}

/** Every feature, built so that none can store or queue anything, whatever it does outside the gateway. */
export function readOnlyFeatures(host: Omit<Host, 'features'>): Feature[] {
  const { storage } = host;
  const db = readOnly(storage.db);
  return featuresOf({
    ...host,
    names: { ...host.names, save: refuse, remove: refuse },
    storage: {
      ...storage,
      db,
      urgent: db,
      cache: new MemoryCache(),
      bus: { subscribe: storage.bus.subscribe, publish: () => {} },
      inbox: { accept: refuse, store: refuse, stop: refuse, wake: async () => {}, backlog: async () => 0 },
    },
  });
}

/** The same assistant, with `features` in place of those that have their names. */
export function withFeatures(deps: Dependencies, features: Feature[]): Dependencies {
  const others = deps.features.filter(({ name }) => !features.some((feature) => feature.name === name));
  return { ...deps, features: [...others, ...features] };
}
