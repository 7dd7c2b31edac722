import { DAY } from '../../core/clock.ts';
import type { Entity } from '../../core/home.ts';
import { kindOf } from '../kinds/index.ts';
import { measure } from './attributes.ts';
import type { Ontology, Thing } from './ontology.ts';

/** Attributes that a room has, as well as the appliances in it. */
export const ROOM_ATTRIBUTES = ['temperature', 'humidity'];

/** Whether its reading is of the room, and not of a fridge or a processor that stands there. */
export function readsRoom(thing: Thing): boolean {
  return thing.role === 'device' && !!kindOf(thing.domain).readsRoom;
}

/** Whether its area names it as its own thermometer or hygrometer. */
export function isChosen({ home }: Ontology, { id, areaId }: Thing): boolean {
  return Object.values(home.areas.get(areaId ?? '')?.sensors ?? {}).includes(id);
}

/** A sensor that has said nothing for this long may have stopped. */
export function isStale(entity: Entity, now: number): boolean {
  return entity.domain === 'sensor' && now - entity.updatedAt > DAY;
}

/** Many thermostats have no thermometer, and most no hygrometer, which is no fault. */
export function lacksSensor({ home, attributes }: Ontology, entity: Entity, attribute: string): boolean {
  const isSilent = entity.domain === 'sensor' || entity.state === 'unavailable';
  return !isSilent && !measure(entity, home, attributes.get(attribute));
}

/** The best source for each room: a live one before a stale or offline one, the chosen one first, a sensor before a thermostat. */
export function onePerRoom(ontology: Ontology, things: Thing[], attribute: string, now: number): Thing[] {
  const best = new Map<string, { thing: Thing; rank: number }>();
  for (const thing of things) {
    const entity = ontology.home.entities.get(thing.id);
    if (!entity || !thing.areaId || !readsRoom(thing)) continue;
    const reads = measure(entity, ontology.home, ontology.attributes.get(attribute));
    if (lacksSensor(ontology, entity, attribute)) continue;
    const rank =
      (reads ? 0 : 8) +
      (thing.terms.has('place:outside') ? 4 : 0) +
      (isStale(entity, now) ? 2 : 0) +
      (thing.domain === 'sensor' ? 0 : 1) -
      (isChosen(ontology, thing) ? 7.5 : 0);
    if (rank < (best.get(thing.areaId)?.rank ?? Infinity)) best.set(thing.areaId, { thing, rank });
  }
  return [...best.values()].map(({ thing }) => thing);
}
