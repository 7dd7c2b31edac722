import { SetupError } from '../core/errors.ts';
import { blind, detector, entity, light, sensor } from './furnish.ts';
import { type EntityInput, entitySchema, type HomeFile } from './home-file.ts';

const MAX_ENTITIES = 15_000;
const ROOMS = ['Studio', 'Workshop', 'Suite', 'Gallery', 'Storeroom', 'Loft', 'Cabin', 'Atelier'];

/** As in real homes, most entities are readings and settings that hang off a few devices. */
function furnish(room: string, area: string, seed: number): EntityInput[] {
  const plug = (place: string, at: number): EntityInput[] => {
    const name = `${room} ${place} Plug`;
    const details = [
      sensor(`${name} Voltage`, area, 'voltage', 228 + at),
      sensor(`${name} Signal`, area, 'signal_strength', -50 - at),
    ];
    return [
      entity('switch', name, area, 'off', { device_class: 'outlet' }),
      sensor(`${name} Power`, area, 'power', 0),
      ...details.map((detail) => ({ ...detail, category: 'diagnostic' as const })),
      { ...entity('button', `${name} Identify`, area, 'unknown'), category: 'config' },
    ];
  };
  return [
    light(`${room} Light`, area, seed % 5 === 0 ? 200 : null),
    sensor(`${room} Temperature`, area, 'temperature', (190 + ((seed * 7) % 30)) / 10),
    sensor(`${room} Humidity`, area, 'humidity', 40 + ((seed * 3) % 20)),
    light(`${room} Spotlights`, area),
    blind(`${room} Blind`, area, 'blind'),
    detector(`${room} Motion`, area, 'motion'),
    detector(`${room} Window`, area, 'window'),
    sensor(`${room} Illuminance`, area, 'illuminance', 80 + ((seed * 37) % 400)),
    sensor(`${room} Sensor Battery`, area, 'battery', 25 + ((seed * 13) % 75)),
    ...['North', 'East', 'South', 'West', 'Desk', 'Bench', 'Shelf', 'Corner'].flatMap(plug),
  ];
}

/** Cuts a home to `size` entities, or adds rooms in an annex until it has that many. */
export function resize(home: HomeFile, size: number): HomeFile {
  if (!Number.isInteger(size) || size < 1 || size > MAX_ENTITIES) {
    throw new SetupError(`The number of entities must be a whole number from 1 to ${MAX_ENTITIES}.`);
  }
  if (size <= home.entities.length) return { ...home, entities: home.entities.slice(0, size) };
  const [areas, entities] = [[...home.areas], [...home.entities]];
  const taken = new Set(entities.map(({ entity_id }) => entity_id));
  for (let count = 0; entities.length < size; count++) {
    const name = `${ROOMS[count % ROOMS.length]} ${Math.floor(count / ROOMS.length) + 1}`;
    const id = `annex_${name.toLowerCase().replace(' ', '_')}`;
    areas.push({ id, name, aliases: [], floor: 'annex', labels: [] });
    const fresh = furnish(name, id, count).filter(({ entity_id }) => !taken.has(entity_id));
    entities.push(...fresh.map((spec) => entitySchema.parse(spec)));
  }
  const floors = [...home.floors, { id: 'annex', name: 'Annex', aliases: [] }];
  return { ...home, floors, areas, entities: entities.slice(0, size) };
}
