import type { Entity, Home } from '../../core/home.ts';
import type { Direction } from '../actions/directions.ts';
import { domainOf, guardOf, services } from '../actions/services.ts';
import { kindOf } from '../kinds/index.ts';
import { patternFor } from '../vocabulary.ts';

/** Integrations whose sensors say where someone is, or how far away. */
const LOCATION_PLATFORMS = new Set([
  ...['proximity', 'places', 'bermuda', 'mqtt_room', 'life360'],
  ...['waze_travel_time', 'google_travel_time', 'here_travel_time'],
]);
const LOCATION_ATTRIBUTES = ['gps_accuracy', 'Thoroughfare', 'thoroughfare'];
/** What the companion app reports of a phone's whereabouts. */
const PHONE_LOCATION = /_(?:b?ssid|wi_?fi_connection)(?:_\d+)?$/;

function sensesLocation({ id, platform, deviceClass, attributes }: Entity): boolean {
  return (
    id.includes('geocoded') ||
    LOCATION_ATTRIBUTES.some((key) => key in attributes) ||
    // With a device class, the position is that of a measuring station.
    ('latitude' in attributes && !deviceClass) ||
    LOCATION_PLATFORMS.has(platform ?? '') ||
    (platform === 'mobile_app' && PHONE_LOCATION.test(id))
  );
}

/** The class under which only admins read an entity, unless a rule names it. */
export function privateClass(entity: Entity): 'location' | 'camera' | undefined {
  const { domain } = entity;
  const locates =
    (domain === 'sensor' && sensesLocation(entity)) ||
    (domain === 'group' && membersOf(entity).some((id) => kindOf(id).private === 'location'));
  return locates ? 'location' : kindOf(domain).private;
}

/** Whether it tells where someone is, or shows them. */
export function isPrivate(entity: Entity): boolean {
  return privateClass(entity) !== undefined;
}

/** Whether a rule's `class` stands for locations or cameras. "The sensors" does not, though some are locations. */
export function isPrivateKind(name: string | undefined): boolean {
  return name === 'location' || !!kindOf(name ?? '').private;
}

const LIMIT = new RegExp(patternFor('roles', 'limit'), 'iu');

/** Whether its name or a label says that it limits something, as a parental control does. */
export function isLimit({ name, labels }: Entity, home: Home): boolean {
  return LIMIT.test([name, ...labels.map((id) => home.labels.get(id)?.name ?? '')].join('\n'));
}

export function isOfClass(entity: Entity, name: string): boolean {
  return entity.domain === name || entity.deviceClass === name || privateClass(entity) === name;
}

/** The entities that a group or a scene lists. */
export function membersOf({ attributes }: Entity): string[] {
  const members = attributes.entity_id ?? attributes.group_entities;
  return Array.isArray(members) ? members.filter((id) => typeof id === 'string') : [];
}

export function isGroup({ domain, attributes }: Pick<Entity, 'domain' | 'attributes'>): boolean {
  return domain !== 'scene' && Array.isArray(attributes.entity_id ?? attributes.group_entities);
}

/** Everything in a group, however deeply, including the groups within it. */
export function contentsOf(group: Entity, home: Home): Entity[] {
  const found = new Set([group]);
  for (const entity of found) {
    for (const id of isGroup(entity) ? membersOf(entity) : []) found.add(home.entities.get(id) ?? group);
  }
  return [...found].slice(1);
}

const listed = new WeakMap<Entity, { ids: Set<string>; groups: string[] }>();

/** Whether a group holds an entity, however deeply. Quick, since a search asks it of the whole home. */
function holds(group: Entity, id: string, home: Home, seen: Entity[] = []): boolean {
  let members = listed.get(group);
  if (!members) {
    const ids = membersOf(group);
    members = { ids: new Set(ids), groups: ids.filter((one) => groupCalled(one, home)) };
    listed.set(group, members);
  }
  if (members.ids.has(id)) return true;
  return members.groups.some((one) => {
    const inner = groupCalled(one, home);
    return inner !== undefined && !seen.includes(inner) && holds(inner, id, home, [...seen, group]);
  });
}

/** To name a group is to name what is in it. */
export function isOrHolds(id: string, entity: Pick<Entity, 'id'>, home: Home): boolean {
  if (id === entity.id) return true;
  const group = groupCalled(id, home);
  return group !== undefined && holds(group, entity.id, home);
}

function groupCalled(id: string, home: Home): Entity | undefined {
  const entity = home.entities.get(id);
  return entity && isGroup(entity) ? entity : undefined;
}

const DIRECTIONS = new Map<string, Direction[]>([
  ['group', ['on', 'off', 'open', 'close', 'lock', 'unlock', 'adjust']],
]);
for (const [name, { direction }] of services) {
  DIRECTIONS.set(domainOf(name), [...(DIRECTIONS.get(domainOf(name)) ?? []), direction]);
}

/** The ways in which an entity can be changed. */
export function directionsOf({ domain }: Entity): Direction[] {
  return DIRECTIONS.get(domain) ?? [];
}

/** For a lock, an alarm or an entrance: the change that lets someone in. */
export function wayIn(entity: Pick<Entity, 'domain' | 'deviceClass'>): Direction | undefined {
  return guardOf(entity)?.wayIn;
}
