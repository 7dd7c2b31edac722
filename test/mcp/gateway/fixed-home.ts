import type { Entity, Home } from '../../../core/home.ts';

export function entity(
  id: string,
  name: string,
  state: string,
  attributes = {},
  more: Partial<Entity> = {},
): Entity {
  const places = {
    areaId: null,
    deviceId: null,
    labels: [],
    platform: null,
    category: null,
    deviceClass: null,
  };
  const times = { changedAt: 0, updatedAt: 0, contextId: null };
  return {
    id,
    domain: id.split('.')[0] ?? '',
    name,
    aliases: [],
    state,
    attributes,
    exposed: true,
    ...places,
    ...times,
    ...more,
  };
}

const byId = <T extends { id: string }>(...all: T[]) => new Map(all.map((one) => [one.id, one]));

/** A home as plain data, for the pure functions. */
export function homeOf(...entities: Entity[]): Home {
  return {
    connected: true,
    revision: 1,
    timeZone: 'UTC',
    temperatureUnit: '°C',
    entities: byId(...entities),
    areas: byId(
      { id: 'kitchen', name: 'Kitchen', aliases: ['厨房'], floorId: 'ground' },
      { id: 'hall', name: 'Hall', aliases: [], floorId: 'ground' },
      { id: 'attic', name: 'Attic', aliases: [], floorId: null },
    ),
    floors: byId({ id: 'ground', name: 'Downstairs', aliases: [], level: 0 }),
    devices: byId({
      id: 'd1',
      name: 'Door unit',
      aliases: [],
      areaId: 'hall',
      manufacturer: null,
      model: null,
    }),
    labels: byId({ id: 'night', name: 'Night', aliases: [] }),
    services: new Map(),
  };
}
