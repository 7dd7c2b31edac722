import { kindOf } from '../../home/kinds/index.ts';
import { lineage } from '../../home/ontology/classes.ts';
import type { Facet, Ontology, Thing } from '../../home/ontology/ontology.ts';
import type { Situation } from './situation.ts';
import type { Target } from './targets.ts';

/** The areas that a target names. "The bedroom", where there are several, is the speaker's own. */
export function areasOf(target: Target, room: string | null): string[] {
  if (target.scope === 'room' && room) return [room];
  return target.areas.flatMap(({ ids, kin, plural }) => {
    const isOwn = room && !plural && (target.my ? kin : target.all ? [] : ids).includes(room);
    return isOwn ? [room] : plural ? kin : ids;
  });
}

/** The visible things that fit every part of the target, and have the facet if one is given. */
export function matching(target: Target, situation: Situation, facet?: Facet): Thing[] {
  const { ontology, sight, room } = situation;
  const areas = areasOf(target, room);
  const fits = (thing: Thing, classes: string[]): boolean =>
    classes.every((each) => thing.classes.has(each)) &&
    target.terms.every((terms) => terms.some((term) => thing.terms.has(term))) &&
    (areas.length === 0 || areas.includes(thing.areaId ?? '')) &&
    (target.floors.length === 0 || target.floors.includes(thing.floorId ?? '')) &&
    (thing.role !== 'part' || isSingledOut(thing, target)) &&
    !!ontology.seen(thing.id, sight);
  const [kind, id = ''] = facet?.split('=') ?? [];
  const hasFacet = (thing: Thing): boolean =>
    !kind || (kind === 'class' ? thing.classes.has(id) : thing.attributes.includes(id));
  const find = (classes: string[]): Thing[] =>
    byRole(
      narrowest(ontology, { ...target, classes }, areas, facet).filter(
        (thing) => hasFacet(thing) && fits(thing, classes),
      ),
      target,
      situation,
    );

  const exact = find(target.classes);
  const looser = target.classes.map((each) => loosened(each, ontology));
  if (exact.length > 0 || looser.every((each, at) => each === target.classes[at])) return exact;
  const unlike = target.classes.flatMap((each) => ontology.classes.get(each)?.unlike ?? []);
  return find(looser).filter(({ classes }) => !unlike.some((each) => classes.has(each)));
}

/** A plug's status light is reached by its own name, and not by its room's. */
function isSingledOut(thing: Thing, { ids, terms }: Target): boolean {
  return (
    !!ids || terms.some((any) => !any.some((term) => term.startsWith('place:') && thing.terms.has(term)))
  );
}

/** No device is found twice, as itself and through a group, and a device comes before its parts. */
function byRole(things: Thing[], target: Target, { ontology, sight }: Situation): Thing[] {
  if (target.ids || things.every(({ role }) => role !== 'group' && role !== 'part')) return things;
  const groups = things.filter(({ role }) => role === 'group');
  const members = ontology.unfolded(groups, sight);
  const whole = things.some(({ role }) => role === 'device')
    ? things.filter(({ role }) => role !== 'part')
    : things;
  if (target.terms.length > 0) return whole.filter((thing) => !members.includes(thing));
  const others = whole.filter(({ role }) => role !== 'group');
  // A member that has a room of its own is found with that room.
  const found = new Set([...others, ...members.filter(({ areaId }) => !areaId)]);
  return found.size > 0 ? [...found] : groups;
}

function loosened(id: string, ontology: Ontology): string {
  return ontology.classes.get(id)?.loose ? (lineage(id, (each) => ontology.classes.get(each))[1] ?? id) : id;
}

/** The shortest list that is sure to hold every match, so that a large home is not searched in full. */
function narrowest(ontology: Ontology, target: Target, areas: string[], facet?: Facet): Thing[] {
  if (target.ids) return target.ids.flatMap((id) => ontology.things.get(id) ?? []);
  const unions: Facet[][] = [
    ...target.classes.map((id): Facet[] => [`class=${id}`]),
    ...target.terms.map((terms) => terms.map((term): Facet => `term=${term}`)),
    areas.map((id): Facet => `area=${id}`),
    target.floors.map((id): Facet => `floor=${id}`),
    facet ? [facet] : [],
  ].filter((union) => union.length > 0);
  const size = (union: Facet[]): number => union.reduce((sum, each) => sum + ontology.having(each).length, 0);
  const [shortest] = unions.sort((a, b) => size(a) - size(b));
  if (!shortest) return [...ontology.things.values()];
  const lists = shortest.map((each) => ontology.having(each));
  return lists.length === 1 ? (lists[0] ?? []) : [...new Set(lists.flat())];
}

/** Those with the lowest rank. Undefined rules a thing out. */
export function bestOf(things: Thing[], rank: (thing: Thing) => number | undefined): Thing[] {
  const ranks = things.map(rank);
  const best = ranks.reduce((least: number, each) => Math.min(least, each ?? Infinity), Infinity);
  return things.filter((_, at) => ranks[at] === best);
}

const SAYS_NOTHING = /^(place:|class:(switch|outlet)$|attribute:power$|text:(smart|the|\d+)$)/;

/** Whether words alone, with no class, said all that matters of the name: "the kettle", but not "the garden". */
export function isNamedBy(thing: Thing, target: Target): boolean {
  const said = new Set(target.terms.flat());
  const needed = thing.parts.filter((part) => !part.some((term) => SAYS_NOTHING.test(term)));
  return needed.length > 0 && needed.every((part) => part.some((term) => said.has(term)));
}

/** "The amp", for WiiM Amp: the word that ends an appliance's name says what it is. */
export function isCalledByKind({ parts, domain }: Thing, { terms }: Target): boolean {
  const last = parts.at(-1) ?? [];
  const isSaid = terms.flat().some((term) => last.includes(term));
  return isSaid && !!kindOf(domain).appliance && !last.some((term) => SAYS_NOTHING.test(term));
}

/** "The cat feeder", for Petlibro Cat Feeder: all of a name but its brand, if that is more than a word. */
export function isCalledLessBrand(thing: Thing, target: Target): boolean {
  const [first = [], ...parts] = thing.parts;
  return isBrand(first) && parts.length > 1 && isNamedBy({ ...thing, parts }, target);
}

/** It has no everyday meaning to Hearth. */
function isBrand(part: Thing['parts'][number]): boolean {
  return part.length > 0 && part.every((term) => /^text:[a-z]{3}/.test(term) && !SAYS_NOTHING.test(term));
}

/** "The Dyson", for Dyson Pure Cool: the brand that opens its name. */
export function isCalledByBrand({ parts: [first = []] }: Thing, { terms }: Target): boolean {
  return isBrand(first) && terms.flat().some((term) => first.includes(term));
}
