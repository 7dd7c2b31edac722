import type { Entity, Home, Named, Sight } from '../../core/home.ts';
import { roleOf, standsFor } from '../ontology/roles.ts';
import { PlanError } from './plan-error.ts';

const PLACES = ['area', 'floor', 'label', 'device'] as const;
type Place = (typeof PLACES)[number];

const ENTITY_KEYS = ['entity_id', 'entity_ids', 'entity'];

/** The keys that name a target, wherever in a call they stand. */
export const TARGET_KEYS: string[] = [...ENTITY_KEYS, ...PLACES.flatMap((place) => [place, `${place}_id`])];

export interface Targets {
  /** Named one by one. */
  named: Entity[];
  /** Reached through a place, a label, a group or "all". */
  swept: Entity[];
}

/** Resolves every target in `sources`. Only entities of `domains` are swept up. */
export function resolveTargets(
  home: Home,
  sight: Sight,
  sources: Record<string, unknown>[],
  domains: string[],
): Targets {
  const valuesOf = (keys: string[]): string[] =>
    sources.flatMap((source) => keys.flatMap((key) => textsOf(source[key], key)));
  const tests = PLACES.flatMap((place) =>
    valuesOf([place, `${place}_id`])
      .flatMap((text) => placesCalled(home, place, text))
      .map((id) => (entity: Entity) => isIn(home, entity, place, id)),
  );
  const inPlace = (entity: Entity): boolean => tests.some((test) => test(entity));
  const fits = (entity: Entity): boolean => domains.includes(entity.domain) && sight(entity);

  const words = valuesOf(ENTITY_KEYS).flatMap((text) => splitNames(home, sight, text));
  const all = words.some((text) => fold(text) === 'all');
  const found = words
    .filter((text) => !['all', 'none'].includes(fold(text)))
    .map((text) =>
      entityCalled(home, sight, text, [fits, inPlace, (entity) => roleOf(entity, home) !== 'routine']),
    );
  if (found.length === 0 && tests.length === 0 && !all) {
    throw new PlanError('No target was given. Set entity_id to an id from search_entities.');
  }

  // A place beside devices that are in it says where they are, and adds nothing.
  const sweeps = all || (tests.length > 0 && !(found.length > 0 && found.every(inPlace)));
  const inReach = (entity: Entity): boolean =>
    !entity.category && roleOf(entity, home) !== 'part' && (tests.length === 0 || inPlace(entity));
  // A group's member that has a room of its own is swept with that room.
  const within = (entity: Entity): Entity[] =>
    standsFor(entity, home).filter((one) => one === entity || !one.areaId || inReach(one));
  const named = new Set(found.filter((entity) => entity.domain !== 'group'));
  const swept = [
    ...found.flatMap((entity) => (entity.domain === 'group' ? membersOf(home, entity, new Set()) : [])),
    ...(sweeps ? [...home.entities.values()].filter(inReach).flatMap(within) : []),
  ];
  return { named: [...named], swept: [...new Set(swept)].filter((one) => fits(one) && !named.has(one)) };
}

function textsOf(value: unknown, key: string): string[] {
  if (value === undefined || value === null) return [];
  if (Array.isArray(value)) return value.flatMap((item) => textsOf(item, key));
  if (typeof value !== 'string') throw new PlanError(`${key} must be an id or a list of ids.`);
  return value.trim() ? [value.trim()] : [];
}

function fold(text: string): string {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s_]+/g, ' ')
    .trim();
}

function isCalled(thing: Named, folded: string): boolean {
  return fold(thing.name) === folded || thing.aliases.some((alias) => fold(alias) === folded);
}

function splitList(text: string): string[] {
  return text.split(/[,，]/).flatMap((part) => part.trim() || []);
}

/** A comma parts ids, unless it belongs to a name. */
function splitNames(home: Home, sight: Sight, text: string): string[] {
  const parts = splitList(text);
  return parts.length > 1 && entitiesCalled(home, sight, text).length > 0 ? [text] : parts;
}

function entitiesCalled(home: Home, sight: Sight, text: string): Entity[] {
  const folded = fold(text);
  return [...home.entities.values()].filter(
    (entity) => (isCalled(entity, folded) || fold(objectId(entity.id)) === folded) && sight(entity),
  );
}

function objectId(id: string): string {
  return id.slice(id.indexOf('.') + 1);
}

type Test = (entity: Entity) => boolean;

/** `preferences` settle which of several namesakes is meant. */
function entityCalled(home: Home, sight: Sight, text: string, preferences: [Test, ...Test[]]): Entity {
  const byId = home.entities.get(text.toLowerCase());
  if (byId && sight(byId)) return byId;
  const matches = preferences.reduce(
    (left, prefer) => (left.some(prefer) ? left.filter(prefer) : left),
    entitiesCalled(home, sight, text),
  );
  if (matches.length > 1) {
    throw new PlanError(`Several devices are called "${text}": ${listed(matches)}. Ask which one is meant.`, {
      key: 'tell_apart',
      values: {},
    });
  }
  if (matches[0]) return matches[0];
  const all = [...home.entities.values()];
  const ofDomain = all.filter(preferences[0]);
  const alike = [...new Set([...nearest(text, ofDomain), ...nearest(text, all.filter(sight))])];
  const near = alike.length > 0 ? alike : ofDomain;
  throw new PlanError(
    `There is no "${text}". ${near.length > 0 ? `Nearest: ${listed(near)}.` : 'Find its id with search_entities.'}`,
    { key: 'find', values: {} },
  );
}

/** For a call with an invented domain: the real devices that are most like its targets, as advice. */
export function nearestTargets(home: Home, sight: Sight, sources: Record<string, unknown>[]): string {
  const seen = [...home.entities.values()].filter(sight);
  const texts = sources.flatMap((source) => ENTITY_KEYS.flatMap((key) => textsOf(source[key], key)));
  const near = new Set(texts.slice(0, 3).flatMap((text) => nearest(text, seen)));
  return near.size > 0 ? ` Nearest: ${listed([...near])}.` : '';
}

function placesCalled(home: Home, place: Place, text: string): string[] {
  const known: ReadonlyMap<string, Named> = home[`${place}s`];
  const matches = [...known.values()].filter(
    (one) => fold(one.id) === fold(text) || isCalled(one, fold(text)),
  );
  if (known.has(text)) return [text];
  if (matches.length === 1) return matches.map(({ id }) => id);
  const parts = splitList(text);
  if (parts.length > 1) return parts.flatMap((part) => placesCalled(home, place, part));
  // Device names are left out of the advice: the person may not be allowed to know of them.
  const near = place === 'device' ? [] : nearest(text, [...known.values()]);
  throw new PlanError(
    `No single ${place} is called "${text}". ${near.length > 0 ? `Nearest: ${listed(near)}.` : 'Use entity ids from search_entities.'}`,
    { key: 'find', values: {} },
  );
}

function isIn(home: Home, entity: Entity, place: Place, id: string): boolean {
  if (place === 'area') return entity.areaId === id;
  if (place === 'device') return entity.deviceId === id;
  if (place === 'label') return entity.labels.includes(id);
  return home.areas.get(entity.areaId ?? '')?.floorId === id;
}

function membersOf(home: Home, group: Entity, seen: Set<string>): Entity[] {
  seen.add(group.id);
  const ids = group.attributes.entity_id;
  return (Array.isArray(ids) ? ids : []).flatMap((id) => {
    const member = home.entities.get(String(id));
    if (!member || seen.has(member.id)) return [];
    return member.domain === 'group' ? membersOf(home, member, seen) : [member];
  });
}

function pairsOf(text: string): Set<string> {
  const folded = fold(objectId(text.slice(0, 100)));
  return new Set(Array.from({ length: folded.length - 1 }, (_, at) => folded.slice(at, at + 2)));
}

/** By shared pairs of characters, which works for Chinese as well as for typos. */
function nearest<T extends Named>(text: string, among: T[]): T[] {
  const wanted = pairsOf(text);
  const likeness = (other: string): number => {
    const pairs = pairsOf(other);
    return (2 * [...pairs].filter((pair) => wanted.has(pair)).length) / (pairs.size + wanted.size || 1);
  };
  return among
    .map((one) => ({ one, score: Math.max(...[one.id, one.name, ...one.aliases].map(likeness)) }))
    .filter(({ score }) => score >= 0.3)
    .sort((a, b) => b.score - a.score)
    .slice(0, 3)
    .map(({ one }) => one);
}

function listed(things: Named[]): string {
  return things
    .slice(0, 6)
    .map(({ id, name }) => `${id} (${name})`)
    .join(', ');
}
