import type { Entity, Home } from '../../core/home.ts';
import { wordsOf } from '../../language/words.ts';
import { kindOf } from '../kinds/index.ts';
import { contentsOf, isGroup } from '../policy/classes.ts';
import { phrasesFor } from '../vocabulary.ts';
import { isSensor } from './attributes.ts';
import { outermost, Phrases } from './phrases.ts';

/**
 * What an entity is to the people who live there, whatever its domain.
 * - `device`: what it seems to be.
 * - `group`: stands for its members, which are counted and swept in its place.
 * - `part`: a setting of something else, such as an indicator light or a limit. Only its own name reaches it.
 * - `inner`: a reading that is not of the room's air, such as a dew point or a plug's own temperature.
 * - `routine`: an automation. A device of the same name comes first.
 */
export type Role = 'device' | 'group' | 'part' | 'inner' | 'routine';

const AIR = ['temperature', 'humidity'];
const APPLIANCES =
  'aquarium fridge freezer oven kettle coffee rice_cooker washer dryer dishwasher computer console router printer server processor phone tablet car charger pump pool furnace blanket floor';

const named = new Phrases<Role>();
const signs: [Role, string[]][] = [
  ['part', phrasesFor('roles', 'part', 'limit')],
  ['inner', phrasesFor('roles', 'inner')],
  ['inner', phrasesFor('words', ...APPLIANCES.split(' '))],
  ['inner', phrasesFor('classes', 'water_heater', 'outlet', 'switch')],
  ['inner', phrasesFor('attributes', 'battery', 'moisture', 'target_temperature')],
  // "Ground floor" and "family room" are places, whatever words they hold.
  [
    'device',
    phrasesFor(
      'places',
      'ground_floor',
      'first_floor',
      'second_floor',
      'third_floor',
      'upstairs',
      'downstairs',
    ),
  ],
];
for (const [role, phrases] of signs) for (const phrase of phrases) named.add(phrase, role);

function isNamedAs(role: Role, { name }: Entity): boolean {
  return outermost(named.find(wordsOf(name))).some(({ values }) => values.includes(role));
}

interface Known {
  revision: number;
  roles: Map<string, Role>;
  byDevice: Map<string, Entity[]>;
}

const known = new WeakMap<Home, Known>();

function knownOf(home: Home): Known {
  const kept = known.get(home);
  if (kept?.revision === home.revision) return kept;
  const byDevice = new Map<string, Entity[]>();
  for (const entity of home.entities.values()) {
    if (entity.deviceId) byDevice.set(entity.deviceId, [...(byDevice.get(entity.deviceId) ?? []), entity]);
  }
  const fresh = { revision: home.revision, roles: new Map(), byDevice };
  known.set(home, fresh);
  return fresh;
}

/** The ids of the entities on the same device, itself included. */
export function siblingsOf({ deviceId }: Entity, home: Home): string[] {
  return (
    knownOf(home)
      .byDevice.get(deviceId ?? '')
      ?.map(({ id }) => id) ?? []
  );
}

/** A relay that meters its load measures its own warmth. One that also measures humidity has a probe in the room. */
function isOnRelay({ deviceId }: Entity, home: Home): boolean {
  const siblings = knownOf(home).byDevice.get(deviceId ?? '') ?? [];
  const has = (...these: string[]): boolean =>
    siblings.some(({ domain, deviceClass }) => these.includes(domain) || these.includes(deviceClass ?? ''));
  return has('switch', 'light') && has('power', 'energy', 'outlet') && !has('humidity', 'climate');
}

/** Whether the household chose it as a room's thermometer or hygrometer. */
export function areaChoosing(id: string, home: Home): string | undefined {
  for (const area of home.areas.values()) if (Object.values(area.sensors ?? {}).includes(id)) return area.id;
  return undefined;
}

function roleOfSensor(entity: Entity, home: Home): Role {
  if (AIR.includes(entity.deviceClass ?? '') && areaChoosing(entity.id, home)) return 'device';
  const isOwnWarmth = entity.deviceClass === 'temperature' && isOnRelay(entity, home);
  return entity.category || isOwnWarmth || isNamedAs('inner', entity) ? 'inner' : 'device';
}

function work(entity: Entity, home: Home): Role {
  // A sensor that averages others is a reading of its own.
  if (entity.domain === 'sensor') return roleOfSensor(entity, home);
  if (entity.domain === 'automation') return 'routine';
  if (isGroup(entity) && contentsOf(entity, home).some(({ exposed }) => exposed)) return 'group';
  if (kindOf(entity.domain).stateless) return entity.category === 'config' ? 'part' : 'device';
  if (isNamedAs('part', entity) || entity.category === 'config') return 'part';
  if (!entity.category) return 'device';
  return isSensor(entity) ? 'inner' : 'part';
}

/** From its category, device, class and name. */
export function roleOf(entity: Entity, home: Home): Role {
  const { roles } = knownOf(home);
  const role = roles.get(entity.id) ?? work(entity, home);
  roles.set(entity.id, role);
  return role;
}

/** A group's members, however deep. Anything else stands for itself. */
export function standsFor(entity: Entity, home: Home): Entity[] {
  if (roleOf(entity, home) !== 'group') return [entity];
  return contentsOf(entity, home).filter((member) => roleOf(member, home) !== 'group');
}
