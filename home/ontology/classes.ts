import { kinds } from '../kinds/index.ts';
import type { ClassDefinition } from '../kinds/kind.ts';

export const builtInClasses: Record<string, ClassDefinition> = Object.assign(
  { device: {}, sequence: {} },
  ...kinds.map(({ classes }) => classes),
);

/** Places that are a kind of another. */
const placeParents: Record<string, string> = {
  master_bedroom: 'bedroom',
  second_bedroom: 'bedroom',
  kids_room: 'bedroom',
  teen_room: 'kids_room',
  backyard: 'garden',
  front_yard: 'garden',
  garden: 'outside',
  terrace: 'outside',
  porch: 'outside',
  driveway: 'outside',
  ground_floor: 'downstairs',
};

/** The place and those that it is a kind of. */
export function placeLineage(id: string): string[] {
  return lineage(id, (each) => ({ parent: placeParents[each] }));
}

/** The class and its ancestors, nearest first. */
export function lineage(id: string, definitionOf: (id: string) => ClassDefinition | undefined): string[] {
  const line: string[] = [];
  for (let at: string | undefined = id; at && !line.includes(at); at = definitionOf(at)?.parent)
    line.push(at);
  return line;
}
