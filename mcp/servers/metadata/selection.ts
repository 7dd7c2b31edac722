import { z } from 'zod';
import { ToolError } from '../../../core/tool-server.ts';
import { t } from '../../../core/translate.ts';
import { splitConcept } from '../../../home/ontology/lexicon.ts';
import type { Ontology } from '../../../home/ontology/ontology.ts';
import { bestFitting } from '../../../home/ontology/places.ts';
import { onePerRoom } from '../../../home/ontology/rooms.ts';
import type { Member, View } from './view.ts';

export const filters = {
  attribute: z.string().optional().describe('Such as temperature or battery'),
  class: z.string().optional().describe('Such as light or window'),
  area: z.string().optional(),
  floor: z.string().optional(),
  entity_ids: z.array(z.string()).optional(),
  state: z.string().optional(),
  rooms_only: z.boolean().default(false).describe('One temperature or humidity per room, and no appliances'),
};

export type Filters = z.output<z.ZodObject<typeof filters>>;

/** Takes an id, or a synonym in any language. */
export function conceptId(ontology: Ontology, kind: 'class' | 'attribute', said: string): string | undefined {
  if ((kind === 'class' ? ontology.classes : ontology.attributes).has(said)) return said;
  const concept = ontology.lexicon.phrases.get(said).find((each) => each.startsWith(`${kind}:`));
  return concept && splitConcept(concept)[1];
}

export function requireConcept(ontology: Ontology, kind: 'class' | 'attribute', said: string): string {
  const id = conceptId(ontology, kind, said);
  if (id) return id;
  const finder = kind === 'class' ? 'ontologies_by_attributes' : 'match_attributes';
  throw new ToolError('bad_input', `There is no ${kind} "${said}". Find one with ${finder}.`);
}

function placeIds(ontology: Ontology, kind: 'area' | 'floor', said: string): string[] {
  const { home, areaNames, floorNames } = ontology;
  const ids = home[`${kind}s`].has(said)
    ? [said]
    : bestFitting((kind === 'area' ? areaNames : floorNames).get(said));
  if (ids.length === 0) throw new ToolError('bad_input', `There is no ${kind} "${said}".`);
  return ids;
}

/** The entities that pass every filter, and the id of the attribute asked for. */
export function select(view: View, given: Filters): { members: Member[]; attribute?: string } {
  const { ontology } = view;
  if (!ontology.home.connected) {
    const reply = t(view.context.language, 'resolver:disconnected');
    throw new ToolError('fatal', 'Home Assistant cannot be reached, so no state is current.', reply);
  }
  const attribute = given.attribute && requireConcept(ontology, 'attribute', given.attribute);
  const kind = given.class && requireConcept(ontology, 'class', given.class);
  const areas = given.area && placeIds(ontology, 'area', given.area);
  const floors = given.floor && placeIds(ontology, 'floor', given.floor);
  const listed =
    given.entity_ids && [...new Set(given.entity_ids)].flatMap((id) => ontology.things.get(id) ?? []);
  const fitting = [...(listed ?? ontology.things.values())].filter(
    (thing) =>
      (!attribute || thing.attributes.includes(attribute)) &&
      (!kind || thing.classes.has(kind)) &&
      (!areas || areas.includes(thing.areaId ?? '')) &&
      (!floors || floors.includes(thing.floorId ?? '')),
  );
  const members = view.members(fitting).filter(({ entity }) => !given.state || entity.state === given.state);
  if (!given.rooms_only) return { members, attribute };
  if (!attribute) throw new ToolError('bad_input', 'rooms_only needs an attribute, such as temperature.');
  const things = members.map(({ thing }) => thing);
  return { members: view.members(onePerRoom(ontology, things, attribute, view.now)), attribute };
}
