import type { Entity, Home, Named, Sight } from '../../core/home.ts';
import { keyOf, type Word, wordsOf } from '../../language/words.ts';
import { kindOf } from '../kinds/index.ts';
import type { ClassDefinition } from '../kinds/kind.ts';
import { aptness } from '../kinds/states.ts';
import { type Additions, type NameKind, namesIn, noAdditions, type TaughtName } from './additions.ts';
import { type AttributeDefinition, builtInAttributes, isSensor, reports } from './attributes.ts';
import { choicesOf, waysToSay } from './choices.ts';
import { builtInClasses, lineage } from './classes.ts';
import { type Concept, Lexicon, splitConcept } from './lexicon.ts';
import { outermost, Phrases } from './phrases.ts';
import { bestFitting, fits, type PlaceName, placeNames, withStoreys } from './places.ts';
import { areaChoosing, type Role, roleOf, siblingsOf, standsFor } from './roles.ts';
import { type Term, takeApart, textTerm } from './terms.ts';

/** What is known of an entity apart from its state. */
export interface Thing extends Pick<Entity, 'id' | 'domain' | 'deviceClass' | 'name' | 'category'> {
  role: Role;
  /** Its own, else the one that its name mentions. */
  areaId: string | null;
  floorId: string | null;
  /** With their ancestors. */
  classes: Set<string>;
  attributes: string[];
  /** From all of its names. */
  terms: Set<Term>;
  /** The pieces of its own name. */
  parts: Term[][];
}

export interface ThingName {
  thing: Thing;
  plural: boolean;
}

/** What an index is keyed by. */
export type Facet = `${'class' | 'attribute' | 'area' | 'floor' | 'term'}=${string}`;

/** The classes, attributes, names and places of one home at one revision. States are read from `home`. */
export class Ontology {
  readonly lexicon: Lexicon;
  readonly classes = new Map<string, ClassDefinition>(Object.entries(builtInClasses));
  readonly attributes = new Map<string, AttributeDefinition>(Object.entries(builtInAttributes));
  readonly things = new Map<string, Thing>();
  readonly thingNames = new Phrases<ThingName>();
  readonly namePieces = new Phrases<Term>();
  /** The choices that devices list, such as sources and presets. */
  readonly choices = new Phrases<true>();
  readonly areaNames: Phrases<PlaceName>;
  readonly floorNames: Phrases<PlaceName>;
  /** The phrases among `taught`, by their keys, oldest first. */
  readonly learned: Map<string, TaughtName>;
  /** From the database and from the operator's file. */
  private readonly names: TaughtName[];
  private readonly aliases = new Map<string, string[]>();
  private readonly index = new Map<Facet, Thing[]>();

  constructor(
    readonly home: Home,
    readonly taught: TaughtName[] = [],
    private readonly additions: Additions = noAdditions,
  ) {
    this.names = [...namesIn(additions), ...taught.filter(({ kind }) => kind !== 'phrase')];
    this.learned = new Map(
      taught.flatMap((each) => (each.kind === 'phrase' ? [[keyOf(each.name), each]] : [])),
    );
    for (const { kind, target, name } of this.names) push(this.aliases, `${kind}:${target}`, name);
    const synonyms = this.names.filter(({ kind }) => kind === 'class' || kind === 'attribute');
    this.lexicon = new Lexicon(
      synonyms.map(({ kind, target, name }) => [`${kind}:${target}` as Concept, [name]]),
    );
    this.addDefinitions();
    this.areaNames = placeNames(this.named('area', home.areas), this.lexicon);
    this.floorNames = placeNames(this.named('floor', withStoreys(home.floors)), this.lexicon);
    for (const entity of home.entities.values()) if (entity.exposed) this.addThing(entity);
  }

  having(facet: Facet): Thing[] {
    return this.index.get(facet) ?? [];
  }

  /** The entity as it is now, if this person may see it. */
  seen(id: string, sight: Sight): Entity | undefined {
    const entity = this.home.entities.get(id);
    return entity?.exposed && sight(entity) ? entity : undefined;
  }

  /** These things, with each group replaced by the members that this person may see. */
  unfolded(things: Thing[], sight: Sight): Thing[] {
    const members = things.flatMap((thing) => {
      const group = thing.role === 'group' && this.home.entities.get(thing.id);
      return group
        ? standsFor(group, this.home)
            .filter(sight)
            .flatMap(({ id }) => this.things.get(id) ?? [])
        : thing;
    });
    return [...new Set(members)];
  }

  /**
   * What best tells whether a thing is in a state. A dishwasher's plug is on all day and a lock can read "locked"
   * while its door stands open, so a sensor on the same device, or of the same name, answers for them.
   */
  witnessOf(word: string, thing: Thing, sight: Sight): Thing {
    const isApt = ({ id }: Thing): boolean => {
      const entity = this.seen(id, sight);
      return !!entity && aptness(word, entity) === 0;
    };
    const entity = this.home.entities.get(thing.id);
    if (!entity || isApt(thing)) return thing;
    const name = thing.parts.filter(
      (part) => !part.some((term) => /^(class:(lock|switch|outlet)|attribute:power)$/.test(term)),
    );
    const namesakes = (name[0] ?? [])
      .flatMap((term) => this.having(`term=${term}`))
      .filter((each) => name.every((part) => part.some((term) => each.terms.has(term))))
      .filter(({ areaId }) => !areaId || !thing.areaId || areaId === thing.areaId);
    const siblings = siblingsOf(entity, this.home).flatMap((id) => this.things.get(id) ?? []);
    const found = [siblings, namesakes].map((things) =>
      [...new Set(things)].filter((each) => isSensor(each) && isApt(each)),
    );
    const [witness, another] = found.find((things) => things.length > 0) ?? [];
    // Two door sensors may be two doors, but two reports of one programme agree.
    return witness && (!another || !['open', 'closed'].includes(word)) ? witness : thing;
  }

  /** The names that the household added, beyond those in Home Assistant. */
  aliasesOf(kind: NameKind, id: string): string[] {
    return this.aliases.get(`${kind}:${id}`) ?? [];
  }

  areaName(id: string | null): string | undefined {
    return this.home.areas.get(id ?? '')?.name;
  }

  private named(kind: NameKind, places: ReadonlyMap<string, Named>): Named[] {
    return [...places.values()].map((place) => ({
      ...place,
      aliases: [...place.aliases, ...this.aliasesOf(kind, place.id)],
    }));
  }

  private addDefinitions(): void {
    for (const [id, { parent, kinds }] of Object.entries(this.additions.classes)) {
      const known = this.classes.get(id) ?? { parent: 'device' };
      this.classes.set(id, {
        ...known,
        parent: parent ?? known.parent,
        kinds: [...(known.kinds ?? []), ...kinds],
      });
    }
    for (const [id, added] of Object.entries(this.additions.attributes)) {
      const known = this.attributes.get(id);
      this.attributes.set(id, {
        ...known,
        quantity: added.quantity ?? known?.quantity ?? id,
        unit: added.unit ?? known?.unit,
        deviceClasses: [...(known?.deviceClasses ?? []), ...added.device_classes],
        from: { ...known?.from, ...added.from },
      });
    }
  }

  private addThing(entity: Entity): void {
    const { id, domain, deviceClass, name, category } = entity;
    const names = [name, ...entity.aliases, ...this.aliasesOf('entity', id)].map(wordsOf);
    const apart = names.map((words) => takeApart(words, this.lexicon));
    const parts = apart[0]?.parts ?? [];
    const areaId =
      entity.areaId ??
      (isSensor(entity) ? areaChoosing(id, this.home) : undefined) ??
      this.areaMentioned(names[0] ?? []);
    const thing: Thing = {
      id,
      domain,
      deviceClass,
      name,
      category,
      role: roleOf(entity, this.home),
      areaId,
      parts,
      floorId: this.home.areas.get(areaId ?? '')?.floorId ?? null,
      classes: this.classesOf(
        entity,
        apart.map((each) => each.parts),
      ),
      attributes: this.attributesOf(entity, parts.at(-1) ?? []),
      terms: new Set(apart.flatMap(({ terms }) => [...terms])),
    };
    this.things.set(id, thing);
    for (const phrase of choicesOf(entity).flatMap((choice) => waysToSay(choice.name)))
      this.choices.add(phrase, true);
    for (const words of names) this.thingNames.add(words, { thing, plural: !!words.at(-1)?.plural });
    for (const piece of apart.flatMap(({ pieces }) => pieces)) {
      if (!this.namePieces.get(piece).length) this.namePieces.add(piece, textTerm(piece));
    }
    const facets: Facet[] = [`area=${areaId}`, `floor=${thing.floorId}`];
    for (const each of thing.classes) facets.push(`class=${each}`);
    for (const each of thing.attributes) facets.push(`attribute=${each}`);
    for (const each of thing.terms) facets.push(`term=${each}`);
    for (const facet of facets) push(this.index, facet, thing);
  }

  private areaMentioned(name: Word[]): string | null {
    const [mention] = outermost(this.areaNames.find(name));
    const [id, other] = bestFitting(mention?.values.filter(({ fit }) => fit === fits.exact) ?? []);
    return other ? null : (id ?? null);
  }

  private classesOf(entity: Entity, names: Term[][][]): Set<string> {
    const kinds = [entity.domain, `${entity.domain}.${entity.deviceClass}`];
    // Some door sensors report a word, and are named like 前门 接触状态.
    const isContact = entity.domain === 'sensor' && aptness('open', entity) === 0;
    const domain = isContact ? 'binary_sensor' : entity.domain;
    const said = new Set([
      ...names.flatMap((parts) => classesSaid(parts, entity, isContact)),
      ...(kindOf(entity.domain).classesOf?.(entity) ?? []),
    ]);
    const direct = idsWhere(
      this.classes,
      (id, definition) =>
        definition.kinds?.some((kind) => kinds.includes(kind)) ||
        (said.has(id) && (definition.named?.includes(domain) ?? !Object.hasOwn(builtInClasses, id))) ||
        this.additions.classes[id]?.entities?.includes(entity.id),
    );
    return new Set(direct.flatMap((id) => lineage(id, (each) => this.classes.get(each))));
  }

  private attributesOf(entity: Entity, lastWord: Term[]): string[] {
    const named = isSensor(entity) && !entity.deviceClass ? lastWord : [];
    return idsWhere(
      this.attributes,
      (id, each) =>
        reports(entity, id, each) ||
        (named.length > 0 && named.includes(`attribute:${id}`)) ||
        this.additions.attributes[id]?.entities?.includes(entity.id),
    );
  }
}

/** The classes that a name claims. Some are only what it ends with: "TV mute" is no TV, nor "Garage blind" a garage. */
function classesSaid(parts: Term[][], entity: Entity, isContact: boolean): string[] {
  const classesIn = (terms: Term[]): string[] =>
    terms.filter((term) => /^(class|hint):/.test(term)).map((term) => splitConcept(term as Concept)[1]);
  if (isContact || (entity.domain !== 'switch' && !isSensor(entity))) {
    const all = parts.map(classesIn).filter((classes) => classes.length > 0);
    return (entity.domain === 'cover' ? all.slice(-1) : all).flat();
  }
  const plain = /^(class:(switch|outlet|sensor)|attribute:power|text:\d+)$/;
  const head = parts.findLastIndex((terms) => !terms.some((term) => plain.test(term)));
  return parts.slice(Math.max(head, 0)).flatMap(classesIn);
}

function idsWhere<T>(table: Map<string, T>, test: (id: string, value: T) => boolean | undefined): string[] {
  const ids: string[] = [];
  table.forEach((value, id) => void (test(id, value) && ids.push(id)));
  return ids;
}

function push<K, V>(lists: Map<K, V[]>, key: K, value: V): void {
  const list = lists.get(key);
  if (list) list.push(value);
  else lists.set(key, [value]);
}

/** Gives the ontology of the home as it is now, rebuilt only when something that it rests on has changed. */
export function currentOntology(
  home: Home,
  added: () => { taught: TaughtName[]; additions: Additions },
): () => Ontology {
  let built: { ontology: Ontology; revision: number; additions: Additions } | undefined;
  return () => {
    const { taught, additions } = added();
    if (
      built?.revision !== home.revision ||
      built.ontology.taught !== taught ||
      built.additions !== additions
    ) {
      built = { ontology: new Ontology(home, taught, additions), revision: home.revision, additions };
    }
    return built.ontology;
  };
}
