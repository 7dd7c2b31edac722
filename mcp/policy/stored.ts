import type { Entity, Home } from '../../core/home.ts';
import { isMapping } from '../../core/json.ts';
import { contentsOf } from '../../home/policy/classes.ts';

/** Part of a scene, script or automation, as Home Assistant stores it. */
export type Stored = Record<string, unknown>;

export function mappingOf(value: unknown): Stored {
  return isMapping(value) ? value : {};
}

/** HA takes one item wherever it takes a list. */
export function itemsOf(value: unknown): unknown[] {
  return value === undefined || value === null ? [] : [value].flat();
}

export function hasTemplate(value: unknown): boolean {
  if (typeof value === 'string') return /\{[{%#]/.test(value);
  return typeof value === 'object' && value !== null && Object.values(value).some(hasTemplate);
}

/** Whatever looks like an entity id, anywhere inside. */
export function idsMentioned(value: unknown): string[] {
  const dotted =
    JSON.stringify(value ?? '')
      .toLowerCase()
      .replaceAll('\\n', ' ')
      .match(/\w+(?:\.\w+)+/g) ?? [];
  // `states.light.hall.state` mentions light.hall.
  return dotted.flatMap((path) =>
    path.split('.').flatMap((word, at, words) => (at > 0 ? [`${words[at - 1]}.${word}`] : [])),
  );
}

const PLACES: Record<string, (entity: Entity, home: Home) => (string | null | undefined)[]> = {
  area_id: (entity) => [entity.areaId],
  floor_id: (entity, home) => [home.areas.get(entity.areaId ?? '')?.floorId],
  label_id: (entity) => entity.labels,
  device_id: (entity) => [entity.deviceId],
};
const TARGET_KEYS = ['entity_id', ...Object.keys(PLACES)];

export interface StoredTargets {
  entities: Entity[];
  /** Some target is a template or a registry id, or none was given. */
  isUnclear: boolean;
}

/** Resolves targets as HA will: over the whole home, exposed or not. */
export function storedTargets(sources: Stored[], home: Home): StoredTargets {
  const given = sources.flatMap((source) => TARGET_KEYS.flatMap((key) => itemsOf(source[key])));
  const valuesOf = (key: string): string[] => sources.flatMap((source) => itemsOf(source[key]).map(String));
  const ids = valuesOf('entity_id').flatMap((text) => text.split(',').map((id) => id.trim().toLowerCase()));
  const named = ids.flatMap((id) => home.entities.get(id) ?? []);
  const places = Object.entries(PLACES).flatMap(([key, of]) => valuesOf(key).map((id) => ({ id, of })));
  const isAll = ids.includes('all');
  const swept =
    isAll || places.length > 0
      ? [...home.entities.values()].filter(
          (entity) => isAll || places.some(({ id, of }) => of(entity, home).includes(id)),
        )
      : [];
  const entities = [...named, ...swept].flatMap((entity) =>
    entity.domain === 'group' ? contentsOf(entity, home) : [entity],
  );
  // A scene that does not exist yet can be created on the way.
  const isUnknown = (id: string): boolean =>
    !['all', 'none'].includes(id) && !home.entities.has(id) && (!id.includes('.') || id.startsWith('scene.'));
  return {
    entities: [...new Set(entities)],
    isUnclear: given.length === 0 || hasTemplate(given) || ids.some(isUnknown),
  };
}
