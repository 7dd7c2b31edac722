import { isMapping } from '../../core/json.ts';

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
  return typeof value === 'object' && value !== null && Object.entries(value).flat().some(hasTemplate);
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
