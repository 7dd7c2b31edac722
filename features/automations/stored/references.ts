import type { Entity, Home } from '../../../core/home.ts';
import { isMapping, type Mapping } from '../../../core/json.ts';
import { domainOf } from '../../../home/actions/services.ts';
import { contentsOf } from '../../../home/policy/classes.ts';
import { hasTemplate, itemsOf, mappingOf } from '../../../mcp/policy/stored.ts';
import { idsOf, isEnabled, type Program, stepsOf } from './program.ts';

export const ENTITY_ID = /^[a-z][a-z0-9_]*\.[a-z0-9_]+$/;
/** How the editor of device parts names an entity. */
export const REGISTRY_ID = /^[0-9a-f]{32}$/;

const NAMING = /^(?:\w*entity_id|zone|at|above|below|before|after|entity|snapshot_entities|group_members)$/;
const IN_TEMPLATE =
  /\b(?:states|is_state|state_attr|is_state_attr|has_value|expand)(?:\(\s*['"]|\.)([a-z_]+\.\w+)/g;
/** What an event carries, or a phone is sent, is nothing that Home Assistant looks up. */
const PAYLOADS = ['variables', 'payload', 'fields'];

/** The entities that a part names outright, in a field or in a template. They may not exist. */
export function entityIdsIn(value: unknown, key = ''): string[] {
  if (Array.isArray(value)) return value.flatMap((item) => entityIdsIn(item, key));
  if (isMapping(value)) {
    if (!isEnabled(value)) return [];
    const listed = key === 'entities' ? Object.keys(value) : [];
    const inner = Object.entries(value).flatMap(([name, item]) =>
      entityIdsIn(item, PAYLOADS.includes(key) ? key : name),
    );
    return [...listed, ...inner];
  }
  if (hasTemplate(value)) return [...String(value).matchAll(IN_TEMPLATE)].map(([, id]) => String(id));
  if (typeof value !== 'string') return [];
  if (key === 'action') return /^script\.(?!(?:turn_on|turn_off|toggle|reload)$)/.test(value) ? [value] : [];
  return NAMING.test(key) ? idsOf(value).filter((id) => ENTITY_ID.test(id) || REGISTRY_ID.test(id)) : [];
}

/** Less the scenes that it creates as it goes, and renamed scripts, whose actions keep the old name. */
export function missingEntities(program: Program, home: Home): string[] {
  const created = stepsOf(program.actions).map(({ step }) => `scene.${mappingOf(step.data).scene_id}`);
  return [...new Set(entityIdsIn(program))].filter(
    (id) => !home.entities.has(id) && !home.services.has(id) && !created.includes(id),
  );
}

function withMembers(entities: Entity[], home: Home): Entity[] {
  return entities.flatMap((entity) =>
    entity.domain === 'group' ? [entity, ...contentsOf(entity, home)] : entity,
  );
}

function entitiesIn(target: Mapping, home: Home): Entity[] {
  const ids = idsOf(target.entity_id);
  const has = (key: string, id: unknown): boolean => itemsOf(target[key]).includes(id);
  const isSwept = ({ areaId, deviceId, labels, category }: Entity): boolean =>
    !category &&
    (ids.includes('all') ||
      has('area_id', areaId) ||
      has('device_id', deviceId) ||
      has('floor_id', home.areas.get(areaId ?? '')?.floorId) ||
      labels.some((label) => has('label_id', label)));
  const sweeps = ids.includes('all') || Object.keys(target).some((key) => key !== 'entity_id');
  const named = ids.flatMap((id) => home.entities.get(id) ?? []);
  return withMembers([...named, ...(sweeps ? [...home.entities.values()].filter(isSwept) : [])], home);
}

/** The entities that a part's `target` comes to, through areas, labels and groups. */
export function targetsOf(part: Mapping, home: Home): Entity[] {
  const { exclude, ...target } = mappingOf(part.target);
  const excluded = entitiesIn(mappingOf(exclude), home);
  const domain = 'action' in part ? domainOf(String(part.action)) : 'homeassistant';
  return entitiesIn(target, home).filter(
    (entity) => (domain === 'homeassistant' || entity.domain === domain) && !excluded.includes(entity),
  );
}

/** Whether any of these parts names the entity or reaches it through a target. */
export function involves(parts: unknown, entity: Entity, home: Home): boolean {
  const reaches = (value: unknown): boolean => {
    if (Array.isArray(value)) return value.some(reaches);
    if (!isMapping(value) || !isEnabled(value)) return false;
    if ('device_id' in value && 'type' in value && !value.entity_id)
      return value.device_id === entity.deviceId;
    return (
      ('target' in value && targetsOf(value, home).includes(entity)) || Object.values(value).some(reaches)
    );
  };
  return entitiesIn({ entity_id: entityIdsIn(parts) }, home).includes(entity) || reaches(parts);
}

/** The keys of a target that name a place, each with its registry in the home. */
export const PLACES = {
  area_id: 'areas',
  floor_id: 'floors',
  label_id: 'labels',
  device_id: 'devices',
} as const;
