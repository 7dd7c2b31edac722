import type { Situation } from '../../agent/resolver/situation.ts';
import type { Entity, Named } from '../../core/home.ts';
import { keyOf } from '../../language/words.ts';
import type { Intent } from './recognise.ts';

/** Assist gives a place by the name or alias that was said. */
export function idsCalled(name: string | undefined, among: Iterable<Named>): string[] {
  if (name === undefined) return [];
  return [...among]
    .filter((each) => [each.name, ...each.aliases].some((said) => keyOf(said) === keyOf(name)))
    .map(({ id }) => id);
}

export function areasOf({ slots }: Intent, { ontology: { home } }: Situation): string[] {
  if (slots.area) return idsCalled(slots.area, home.areas.values());
  const floors = idsCalled(slots.floor, home.floors.values());
  return [...home.areas.values()].filter(({ floorId }) => floors.includes(floorId ?? '')).map(({ id }) => id);
}

export function seen(ids: Iterable<string>, { ontology, sight }: Situation): Entity[] {
  return [...ids].flatMap((id) => ontology.seen(id, sight) ?? []);
}

/** What the writer may see of what was spoken of. A sentence that narrows nothing down speaks of the whole home. */
export function targetsOf({ slots, targets }: Intent, situation: Situation, domains?: string[]): Entity[] {
  const isNarrowed = slots.name ?? slots.area ?? slots.floor ?? slots.domain ?? slots.device_class;
  if (!isNarrowed && !domains) return [];
  const found = seen(isNarrowed ? targets : situation.ontology.things.keys(), situation);
  return found.filter(({ domain }) => domains?.includes(domain) ?? true);
}
