import type { Entity, Home } from '../core/home.ts';
import type { EntityInput, HomeFile, HomeInput } from './home-file.ts';

/** A case has no use for where people were, and it outlives their traces. */
const POSITION = ['latitude', 'longitude', 'gps_accuracy'];

/** What was different at the moment to be captured, by entity id. */
export type Overrides = Record<string, Partial<Pick<EntityInput, 'state' | 'attributes' | 'definition'>>>;

/** What Hearth can see of a home, as a home to simulate. */
export function captureHome(home: Home, overrides: Overrides): HomeInput {
  const entityOf = (entity: Entity): EntityInput => {
    const { attributes, ...changed } = overrides[entity.id] ?? {};
    const kept = Object.entries({ ...entity.attributes, ...attributes });
    return {
      entity_id: entity.id,
      name: entity.name,
      area: home.areas.has(entity.areaId ?? '') ? entity.areaId : null,
      aliases: entity.aliases,
      state: entity.state,
      attributes: Object.fromEntries(kept.filter(([name]) => !POSITION.includes(name))),
      labels: entity.labels,
      device: entity.deviceId ?? undefined,
      platform: entity.platform ?? undefined,
      category: entity.category ?? undefined,
      ...changed,
    };
  };
  const entities = [...home.entities.values()].filter(({ exposed }) => exposed);
  const deviceIds = new Set(entities.map(({ deviceId }) => deviceId));
  return {
    temperature_unit: home.temperatureUnit === '°F' ? '°F' : '°C',
    floors: [...home.floors.values()],
    areas: [...home.areas.values()].map(({ floorId, ...area }) => ({ ...area, floor: floorId })),
    labels: [...home.labels.values()],
    devices: [...home.devices.values()]
      .filter(({ id }) => deviceIds.has(id))
      .map(({ id, name, aliases, areaId }) => ({ id, name, aliases, area: areaId })),
    entities: entities.map(entityOf),
  };
}

/** An earlier capture with other states. Undefined if it lacks one of the entities. */
export function amendHome(file: HomeFile, overrides: Overrides): HomeFile | undefined {
  const known = new Set(file.entities.map(({ entity_id }) => entity_id));
  if (!Object.keys(overrides).every((id) => known.has(id))) return undefined;
  const entities = file.entities.map((entity) => {
    const { state = entity.state, definition } = overrides[entity.entity_id] ?? {};
    return { ...entity, state: String(state), definition: entity.definition ?? definition };
  });
  return { ...file, entities };
}
