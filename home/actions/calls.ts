import type { Step } from '../../core/home.ts';
import { groupBy } from '../../core/lists.ts';

/** The arguments of `call_service`. */
type Call = Record<string, unknown>;

export function callOf({ entityId, service: name, data }: Step): Call {
  const [domain, service] = name.split('.');
  return { domain, service, entity_id: entityId, data };
}

/** Devices that take the same step share a call. */
export function callsOf(steps: Step[]): Call[] {
  return groupBy(steps, ({ service, data }) => [service, data]).map((alike) => ({
    ...callOf(alike[0]),
    entity_id: [...new Set(alike.map(({ entityId }) => entityId))],
  }));
}
