import { isMapping } from '../core/json.ts';
import { domainOf } from '../home/actions/services.ts';
import type { EntitySpec } from './home-file.ts';
import type { Attributes, House, State } from './house.ts';

export const TARGET_KEYS = ['entity_id', 'area_id', 'floor_id', 'label_id', 'device_id'];

/** One id, a list, or ids parted by commas. */
export function idsIn(value: unknown): string[] {
  const parts = [value ?? []].flat().flatMap((part) => String(part).split(','));
  return parts.map((part) => part.trim().toLowerCase());
}

/** Empty unless the entity is a group. A scene lists entities too, but does not stand for them. */
export function membersOf(entity: State | undefined): string[] {
  const members = entity?.attributes.entity_id;
  return entity && domainOf(entity.id) !== 'scene' && Array.isArray(members) ? members : [];
}

/** The entities that a call's target refers to, with `group.*` expanded. */
export function targetsOf(house: House, target: Attributes, primaryOnly = true): string[] {
  const excluded = new Set(isMapping(target.exclude) ? includedIn(house, target.exclude, false) : []);
  return includedIn(house, target, primaryOnly).filter((id) => !excluded.has(id));
}

function includedIn(house: House, target: Attributes, primaryOnly: boolean): string[] {
  const named = idsIn(target.entity_id);
  if (named.includes('all')) return [...house.states.keys()];
  const ids = new Set([...named, ...placedIn(house, target, primaryOnly)]);
  // A set's iterator also visits what is added on the way, so nested groups expand.
  for (const id of ids) {
    if (domainOf(id) === 'group') for (const member of membersOf(house.states.get(id))) ids.add(member);
  }
  return [...ids].filter((id) => domainOf(id) !== 'group');
}

function placedIn(house: House, target: Attributes, primaryOnly: boolean): string[] {
  const [, areas = [], floors = [], labels = [], devices = []] = TARGET_KEYS.map((key) => idsIn(target[key]));
  if (areas.length + floors.length + labels.length + devices.length === 0) return [];
  const isLabelled = (owner?: { labels: string[] }): boolean =>
    !!owner?.labels.some((id) => labels.includes(id));
  for (const area of house.file.areas) {
    if (floors.includes(area.floor ?? '') || isLabelled(area)) areas.push(area.id);
  }
  const isMeant = (spec: EntitySpec): boolean => {
    const device = house.file.devices.find(({ id }) => id === spec.device);
    const parent = house.file.devices.find(({ id }) => id === device?.parent);
    const isPlaced =
      areas.includes(spec.area ?? device?.area ?? parent?.area ?? '') ||
      [spec.device, parent?.id].some((id) => devices.includes(id ?? ''));
    return isLabelled(spec) || (!(primaryOnly && spec.category) && (isPlaced || isLabelled(device)));
  };
  return [...house.registry.values()].filter(isMeant).map((spec) => spec.entity_id);
}
