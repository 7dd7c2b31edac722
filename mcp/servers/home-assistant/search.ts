import MiniSearch, { type SearchOptions } from 'minisearch';
import type { Entity, Named } from '../../../core/home.ts';
import { conceptsOf } from '../../../home/ontology/lexicon.ts';
import type { Ontology, Thing } from '../../../home/ontology/ontology.ts';
import { isChosen, readsRoom } from '../../../home/ontology/rooms.ts';
import { tokenize } from '../../../language/search/tokens.ts';
import { keyOf, wordsOf } from '../../../language/words.ts';
import { type Criterion, criteriaOf, spell } from './search-query.ts';

export interface Found {
  /** Best first. */
  entities: Entity[];
  /** The words of the keyword that these entities lack, or have only in another spelling. */
  unmatched: string[];
  /** The keyword holds neither the kind of the best match nor its whole name, only a stray word or a typo. */
  isGuess?: boolean;
  /** Readings of machines, left out of a question about rooms. */
  leftOut: number;
}

interface Hit {
  entity: Entity;
  thing: Thing;
  /** For each criterion: 1 if met, less if only with a typo. */
  met: Map<Criterion, number>;
  /** The criteria that it meets by what it is, and not merely by what it is called. */
  byKind: number;
  score: number;
}

/** Terms are worked out beforehand, and joined by a character that none holds. */
const BETWEEN = '\n';
const CLIMATE = ['attribute:temperature', 'attribute:humidity', 'class:thermometer'];

function termsOf(text: string): string[] {
  return tokenize(spell(wordsOf(text)));
}

const built = new WeakMap<Ontology, EntitySearch>();

/** The index of one revision of the home, built at its first use. */
export function searchOf(ontology: Ontology): EntitySearch {
  const search = built.get(ontology) ?? new EntitySearch(ontology);
  built.set(ontology, search);
  return search;
}

/** Finds entities by name, alias, place and kind, in any language. Built for one revision of the home. */
export class EntitySearch {
  private readonly index = new MiniSearch<{ id: string; name: string; kind: string; place: string }>({
    fields: ['name', 'kind', 'place'],
    tokenize: (text) => text.split(BETWEEN),
    processTerm: (term) => term,
    searchOptions: { boost: { name: 2 } },
  });
  private readonly placeTerms = new Map<Named, string[]>();
  private readonly order = new Map<string, number>();

  constructor(readonly ontology: Ontology) {
    for (const thing of ontology.things.values()) this.add(thing);
  }

  /** `admits` is asked before anything is ranked or counted, so that hidden entities leave no trace. */
  find(keyword: string, admits: (entity: Entity) => boolean): Found {
    const { home, lexicon, things } = this.ontology;
    const ids = keyword.split(',').map((id) => id.trim().toLowerCase());
    const byId = ids.flatMap((id) => home.entities.get(id) ?? []).filter(admits);
    if (byId.length === ids.length) return { entities: byId, unmatched: [], leftOut: 0 };
    const criteria = criteriaOf(keyword, lexicon);
    const needed = criteria.filter(({ optional }) => !optional);
    const isCalled = new Set(this.ontology.thingNames.get(keyword).map(({ thing }) => thing.id));
    if (needed.length === 0) {
      const named = [...isCalled].flatMap((id) => home.entities.get(id) ?? []).filter(admits);
      const all = [...things.keys()].flatMap((id) => home.entities.get(id) ?? []).filter(admits);
      // A list of one domain is a list of "the lights".
      const isOfKind = all.every(({ domain }) => domain === all[0]?.domain);
      const devices = isOfKind
        ? all.filter(({ id }) => !['part', 'group'].includes(things.get(id)?.role ?? ''))
        : all;
      const entities =
        named.length > 0
          ? named
          : (devices.length > 0 ? devices : all).sort((a, b) => Number(!!a.category) - Number(!!b.category));
      return { entities, unmatched: [], isGuess: named.length === 0, leftOut: 0 };
    }

    const hits = this.hitsFor(criteria, admits);
    const coverage = (hit: Hit): number =>
      needed.reduce((sum, criterion) => sum + (hit.met.get(criterion) ?? 0), 0);
    const best = hits.reduce((most, hit) => Math.max(most, coverage(hit)), 0);
    const covering = hits.filter((hit) => best > 0 && coverage(hit) === best);
    const fitting = byRole(covering, needed, isCalled);
    // Where the keyword names an appliance, only its readings fit, and so they stay.
    const rooms = needed.some(asksClimate) ? fitting.filter(readsAir) : [];
    const rank = (hit: Hit): number[] =>
      rooms.length > 0
        ? [
            Number(isChosen(this.ontology, hit.thing)),
            Number(hit.thing.domain === 'sensor'),
            Number(!!hit.thing.areaId),
          ]
        : [
            Number(hit.thing.role !== 'routine'),
            Number(isCalled.has(hit.thing.id)),
            hit.met.size,
            Number(!hit.thing.category && hit.thing.role !== 'part'),
            hit.byKind,
            hit.score,
          ];
    const ranked = (rooms.length > 0 ? rooms : fitting)
      .map((hit) => ({ hit, keys: [...rank(hit), -(this.order.get(hit.thing.id) ?? 0)] }))
      .sort((a, b) => a.keys.reduce((order, key, at) => order || (b.keys[at] ?? 0) - key, 0));
    const unmatched = needed
      .filter((criterion) => ranked[0]?.hit.met.get(criterion) !== 1)
      .map(({ text }) => text);
    return {
      entities: ranked.map(({ hit }) => hit.entity),
      unmatched,
      isGuess: !ranked[0] || !this.isMeant(ranked[0].hit, keyword),
      leftOut: fitting.length - ranked.length,
    };
  }

  /** The ids of the areas that a name means: one or several areas, or a floor's. */
  areasCalled(name: string): string[] {
    const { home, areaNames, floorNames } = this.ontology;
    if (home.areas.has(name)) return [name];
    const areas = areaNames.get(name);
    const floors = home.floors.has(name) ? [{ id: name, fit: 0 }] : floorNames.get(name);
    const best = Math.min(...[...areas, ...floors].map(({ fit }) => fit));
    const isBest = (places: typeof areas, id: string | null): boolean =>
      places.some((one) => one.id === id && one.fit === best);
    const found = [...home.areas.values()].filter(
      ({ id, floorId }) => isBest(areas, id) || isBest(floors, floorId),
    );
    const partly = (): Named[] =>
      [...home.areas.values()].filter((area) => ` ${keyOf(area.name)} `.includes(` ${keyOf(name)} `));
    return (found.length > 0 ? found : partly()).map(({ id }) => id);
  }

  private isMeant({ thing, byKind }: Hit, keyword: string): boolean {
    if (byKind > 0) return true;
    const said = new Set(termsOf(keyword));
    return this.namesOf(thing).some((name) => termsOf(name).every((term) => said.has(term)));
  }

  private namesOf({ id, name }: Thing): string[] {
    const aliases = this.ontology.home.entities.get(id)?.aliases ?? [];
    return [name, ...aliases, ...this.ontology.aliasesOf('entity', id)];
  }

  private hitsFor(criteria: Criterion[], admits: (entity: Entity) => boolean): Hit[] {
    const hits = new Map<string, Hit>();
    const collect = (
      criterion: Criterion,
      terms: string[],
      options: SearchOptions,
      worth: number,
    ): number => {
      let count = 0;
      for (const { id, score, match } of this.index.search(terms.join(BETWEEN), options)) {
        const [entity, thing] = [this.ontology.home.entities.get(id), this.ontology.things.get(id)];
        if (!entity || !thing || !admits(entity)) continue;
        const hit = hits.get(id) ?? { entity, thing, met: new Map(), byKind: 0, score: 0 };
        hit.met.set(criterion, worth);
        hit.score += score;
        if (criterion.concepts.some((concept) => match[concept]?.includes('kind'))) hit.byKind++;
        hits.set(id, hit);
        count++;
      }
      return count;
    };
    for (const criterion of criteria) {
      const exact =
        collect(criterion, criterion.concepts, {}, 1) +
        collect(criterion, criterion.tokens, { combineWith: 'AND' }, 1);
      if (exact > 0 || criterion.optional) continue;
      const fuzzy = (term: string): number | false => term.length > 3 && (term.length > 7 ? 2 : 1);
      collect(
        criterion,
        criterion.tokens.filter((term) => term.length > 1),
        { fuzzy, prefix: (term) => term.length > 2 },
        0.5,
      );
    }
    return [...hits.values()];
  }

  private add(thing: Thing): void {
    const { home } = this.ontology;
    const { id, domain, deviceClass, areaId, floorId } = thing;
    const names = this.namesOf(thing);
    // In "Garage Light", the garage is the place and not the door.
    const said = thing.parts.flatMap((terms) =>
      terms.some((term) => term.startsWith('place:')) ? [] : terms,
    );
    const concepts = [...said, ...[...thing.terms].filter((term) => /^(word|place):/.test(term))];
    const kinds = [
      ...[...thing.classes].map((one) => `class:${one}`),
      ...thing.attributes.map((one) => `attribute:${one}`),
    ];
    this.order.set(id, this.order.size);
    this.index.add({
      id,
      name: [...names.flatMap(termsOf), ...concepts.filter((term) => !term.startsWith('text:'))].join(
        BETWEEN,
      ),
      kind: [...new Set([...kinds, ...tokenize(`${domain} ${deviceClass ?? ''} ${id}`)])].join(BETWEEN),
      place: [
        ...this.termsOfPlace('area', home.areas.get(areaId ?? '')),
        ...this.termsOfPlace('floor', home.floors.get(floorId ?? '')),
      ].join(BETWEEN),
    });
  }

  private termsOfPlace(kind: 'area' | 'floor', place: Named | undefined): string[] {
    if (!place) return [];
    const known = this.placeTerms.get(place);
    if (known) return known;
    const { lexicon } = this.ontology;
    const terms = [place.name, ...place.aliases, ...this.ontology.aliasesOf(kind, place.id)].flatMap(
      (name) => [
        ...termsOf(name),
        ...conceptsOf(name, { broader: true, lexicon }).filter((concept) => concept.startsWith('place:')),
      ],
    );
    this.placeTerms.set(place, terms);
    return terms;
  }
}

/** "Lights" are neither a purifier's indicator nor a group or an automation of that name, unless nothing else fits. */
function byRole(hits: Hit[], needed: Criterion[], isCalled: Set<string>): Hit[] {
  const isOfKind = needed.every(({ concepts }) =>
    concepts.some((concept) => /^(class|place):/.test(concept)),
  );
  const isPlain = ({ thing }: Hit): boolean => thing.role === 'device' || thing.role === 'inner';
  return isOfKind && hits.some(isPlain)
    ? hits.filter((hit) => isPlain(hit) || isCalled.has(hit.thing.id))
    : hits;
}

function asksClimate({ concepts }: Criterion): boolean {
  return concepts.some((concept) => CLIMATE.includes(concept));
}

function readsAir({ thing }: Hit): boolean {
  return thing.domain === 'weather' || readsRoom(thing);
}
