import type { Scope } from '../../agent/feature.ts';
import { situationOf } from '../../agent/resolver/feature.ts';
import type { Situation } from '../../agent/resolver/situation.ts';
import { Effects } from '../../db/effects.ts';
import { Plans } from '../../db/plans.ts';
import { plansServer } from '../../mcp/servers/plans/server.ts';
import { plansFeature } from '../../worker/plans/feature.ts';
import { Scheduler } from '../../worker/plans/scheduler.ts';
import { Watcher } from '../../worker/plans/watcher.ts';
import { startChore } from './background.ts';
import type { OpenOntology } from './ontology.ts';
import type { HomeRuntime, Part } from './runtime.ts';

const TICK_MS = 400;

export function plansPart(runtime: HomeRuntime, { ontology }: OpenOntology): Part {
  const { config, storage, home, rights, clock, onClose } = runtime;
  const plans = new Plans(storage.db, storage.bus);
  const deps = { plans, home, rights, clock };
  const situation = (scope: Scope): Situation =>
    situationOf(scope, { ontology, clock, sight: (person) => rights.sight(person) });
  return {
    servers: [plansServer(deps)],
    features: [
      plansFeature(
        { ...deps, effects: new Effects(storage.db) },
        config.HEARTH_RESOLVER ? situation : undefined,
      ),
    ],
    start() {
      const watcher = new Watcher(plans, home, storage.bus, clock);
      const scheduler = new Scheduler(storage, home, watcher, clock);
      onClose(() => watcher.close());
      startChore(runtime, { what: 'check the plans', everyMs: TICK_MS }, () => scheduler.tick());
    },
  };
}
