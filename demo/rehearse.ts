import type { Clock } from '../core/clock.ts';
import type { Step } from '../core/home.ts';
import { newId } from '../core/ids.ts';
import type { Snapshot } from '../core/receipt.ts';
import { Engine } from './engine.ts';
import type { HomeInput } from './home-file.ts';
import { House } from './house.ts';
import { homeOf } from './server.ts';

/** Where steps leave their devices in a simulated home. One that refuses its step is left out. */
export function rehearse(
  home: HomeInput,
  steps: Step[],
  clock: Clock,
  timeZone: string,
): Map<string, Snapshot> {
  const house = new House(homeOf({ home }, clock.now(), timeZone), clock, timeZone);
  const engine = new Engine(house);
  const ids = new Set(steps.map(({ entityId }) => entityId));
  for (const { entityId, service, data } of steps.filter(({ via }) => !via)) {
    try {
      engine.call(service, { ...data, entity_id: entityId }, { id: newId(), service });
    } catch {
      ids.delete(entityId);
    }
  }
  return new Map([...house.states].filter(([id]) => ids.has(id)));
}
