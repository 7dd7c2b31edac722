import { DAY } from '../../core/clock.ts';
import type { Entity } from '../../core/home.ts';
import { measure } from './attributes.ts';
import type { Ontology, Thing } from './ontology.ts';

/** Attributes that a room has, as well as the appliances in it. */
export const ROOM_ATTRIBUTES = ['temperature', 'humidity'];

const APPLIANCES =
  'aquarium fridge freezer oven kettle coffee rice_cooker washer dryer dishwasher computer console router printer server processor phone tablet car charger pump pool furnace blanket floor';
const NOT_THE_AIR = new Set([
  ...APPLIANCES.split(' ').map((word) => `word:${word}`),
  ...['class:water_heater', 'attribute:battery', 'attribute:moisture', 'attribute:target_temperature'],
]);

/** Whether its reading is of the room, and not of a fridge or a processor that stands there. */
export function readsRoom(thing: Thing): boolean {
  if (thing.category || !['sensor', 'climate', 'humidifier'].includes(thing.domain)) return false;
  return thing.domain !== 'sensor' || !thing.parts.flat().some((term) => NOT_THE_AIR.has(term));
}

/** A sensor that has said nothing for this long may have stopped. */
export function isStale(entity: Entity, now: number): boolean {
  return entity.domain === 'sensor' && now - entity.updatedAt > DAY;
}

/** The best source for each room: a live one before a stale or offline one, a sensor before a thermostat. */
export function onePerRoom(ontology: Ontology, things: Thing[], attribute: string, now: number): Thing[] {
  const best = new Map<string, { thing: Thing; rank: number }>();
  for (const thing of things) {
    const entity = ontology.home.entities.get(thing.id);
    if (!entity || !thing.areaId || !readsRoom(thing)) continue;
    const reads = measure(entity, ontology.home, ontology.attributes.get(attribute));
    // Many thermostats have no thermometer, which is no fault.
    if (!reads && thing.domain !== 'sensor' && entity.state !== 'unavailable') continue;
    const rank =
      (reads ? 0 : 8) +
      (thing.terms.has('place:outside') ? 4 : 0) +
      (isStale(entity, now) ? 2 : 0) +
      (thing.domain === 'sensor' ? 0 : 1);
    if (rank < (best.get(thing.areaId)?.rank ?? Infinity)) best.set(thing.areaId, { thing, rank });
  }
  return [...best.values()].map(({ thing }) => thing);
}
