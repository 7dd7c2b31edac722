import type { Feature, Glance } from '../../agent/feature.ts';
import { situationOf } from '../../agent/resolver/feature.ts';
import type { Situation } from '../../agent/resolver/situation.ts';
import type { Job } from '../../core/job.ts';
import { Effects } from '../../db/effects.ts';
import { Plans } from '../../db/plans.ts';
import { type Host, resolving } from '../host.ts';
import { plansFeature } from './feature.ts';
import { Scheduler } from './scheduler.ts';
import { plansServer } from './tools/server.ts';
import { Watcher } from './watches/watcher.ts';

const TICK_MS = 400;

export function plans(host: Host): Feature {
  const { config, storage, home, rights, clock } = host;
  const store = new Plans(storage.db, storage.bus);
  const deps = { plans: store, home, rights, clock };
  const situation = (glance: Glance): Situation => situationOf(glance, resolving(host));
  return {
    ...plansFeature(
      { ...deps, effects: new Effects(storage.db), features: host.features },
      config.HEARTH_RESOLVER ? situation : undefined,
    ),
    tools: plansServer(deps),
    jobs: [firing(host, store)],
  };
}

/** The watcher subscribes to the home, so it is made only where the job runs. */
function firing({ storage, home, clock }: Host, store: Plans): Job {
  let watcher: Watcher | undefined;
  let scheduler: Scheduler | undefined;
  return {
    what: 'check the plans',
    everyMs: TICK_MS,
    run() {
      watcher ??= new Watcher(store, home, storage.bus, clock);
      scheduler ??= new Scheduler(storage, home, watcher, clock);
      return scheduler.tick();
    },
    close: () => watcher?.close(),
  };
}
