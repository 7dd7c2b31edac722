import type { Step } from '../../core/home.ts';
import { isMapping } from '../../core/json.ts';
import type { Snapshot } from '../../core/receipt.ts';
import { kindOf } from '../kinds/index.ts';
import { isOffline } from '../kinds/states.ts';
import { services, stepOf } from './services.ts';

/** The steps that bring an entity to a state, as a scene or an undo does. Empty if there is no way. */
export function stepsToReach(entityId: string, snapshot: Snapshot): Step[] {
  if (isOffline(snapshot.state)) return [];
  const { heading, restore, services: named = {} } = kindOf(entityId);
  const state = heading?.[snapshot.state] ?? snapshot.state;
  const byState = Object.entries(named)
    .filter(([, { leadsTo }]) => (leadsTo === 'any' ? state === 'on' : leadsTo?.[0] === state))
    .slice(0, 1)
    .map(([service]) => ({ service, data: {} }));
  return (restore?.({ ...snapshot, state }, byState) ?? byState)
    .map((call) => stepOf(entityId, call))
    .filter(({ service, data }) => !services.get(service)?.needs || Object.keys(data).length > 0);
}

/** Reads one value of a scene's `entities`: a bare state, or a state with attributes. */
export function sceneState(value: unknown): Snapshot {
  const { state, ...attributes } = isMapping(value) ? value : { state: value };
  // YAML reads a bare `on` as true.
  return {
    state: typeof state === 'boolean' ? (state ? 'on' : 'off') : String(state ?? 'unknown'),
    attributes,
  };
}
