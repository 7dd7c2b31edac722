import type { Area, Entity, Home, Named } from '../../core/home.ts';
import type { Person, Role } from '../../core/person.ts';
import { directionsOf, isOfClass } from './classes.ts';
import type { RuleAction, RuleDraft, Target } from './rule.ts';
import { fold, HouseholdError, isKeyword, meaningOf, patternOf } from './vocabulary.ts';

const MAX_CHOICES = 6;

/** The entities that a text may mean in another language, or by a name that the household taught. */
export type Meant = (text: string) => Entity[];

/** As written, and without "the". */
function spellings(text: string): string[] {
  return [fold(text), fold(text).replace(patternOf('article'), '')].filter(Boolean);
}

function exactly<T extends Named>(things: Iterable<T>, text: string): T[] {
  const wanted = spellings(text);
  return [...things].filter(({ id, name, aliases }) =>
    [id, name, ...aliases].some((known) => wanted.includes(fold(known))),
  );
}

/** The exact matches, or failing those the names that contain the text. */
function closest<T extends Named>(things: T[], text: string): T[] {
  const exact = exactly(things, text);
  const part = spellings(text).at(-1);
  if (exact.length > 0 || !part) return exact;
  return things.filter(({ name, aliases }) => [name, ...aliases].some((known) => fold(known).includes(part)));
}

function theOne<T extends Named>(found: T[], text: string, problem: string): T {
  const [first, second] = found;
  if (!first) throw new HouseholdError(problem, { text });
  if (!second) return first;
  const choices = found.slice(0, MAX_CHOICES).map(({ id, name }) => `${name} (${id})`);
  throw new HouseholdError('several', {
    text,
    choices: choices.join(', ') + (found.length > MAX_CHOICES ? '…' : ''),
  });
}

/**
 * "Front door" is the lock when it is to be used, though a contact sensor has the same name.
 * `otherwise` is what the text may mean if it is part of no name.
 */
export function findEntity(
  home: Home,
  text: string,
  action: RuleAction = 'use',
  otherwise: Entity[] = [],
): Entity {
  const byId = home.entities.get(fold(text));
  if (byId) return byId;
  const exposed = [...home.entities.values()].filter((entity) => entity.exposed);
  const fits = (entity: Entity): boolean => {
    const possible = directionsOf(entity);
    return action === 'use' || action === 'change'
      ? possible.length > 0
      : action === 'read' || possible.includes(action);
  };
  const readings = [closest(exposed.filter(fits), text), closest(exposed, text), otherwise.filter(fits)];
  return theOne(readings.find((found) => found.length > 0) ?? otherwise, text, 'device');
}

export function findArea(home: Home, text: string): Area {
  return theOne(closest([...home.areas.values()], text), text, 'room');
}

function placesNamed(home: Home, text: string): Target[] {
  return [
    ...exactly(home.areas.values(), text).map(({ id }) => ({ area: id })),
    ...exactly(home.floors.values(), text).map(({ id }) => ({ floor: id })),
    ...exactly(home.labels.values(), text).map(({ id }) => ({ label: id })),
  ];
}

function classNamed(home: Home, text: string): string | undefined {
  const name = fold(text);
  const isUsed = name === 'location' || [...home.entities.values()].some((entity) => isOfClass(entity, name));
  return meaningOf('classes', name) ?? (isUsed ? name : undefined);
}

function prefixed(home: Home, text: string): Target | undefined {
  const [, kind = '', name = ''] = /^(area|floor|label|class|tool):\s*(.+)$/i.exec(text.trim()) ?? [];
  const among = (things: ReadonlyMap<string, Named>): string =>
    theOne(exactly(things.values(), name), name, 'device').id;
  switch (kind.toLowerCase()) {
    case 'area':
      return { area: among(home.areas) };
    case 'floor':
      return { floor: among(home.floors) };
    case 'label':
      return { label: among(home.labels) };
    case 'class': {
      const found = classNamed(home, name);
      if (!found) throw new HouseholdError('device', { text: name });
      return { class: found };
    }
    case 'tool':
      return { tool: name };
    default:
      return undefined;
  }
}

/** Reads a device, place, label or kind of device. A prefix such as `area:` settles which is meant. */
export function findTarget(home: Home, text: string, action: RuleAction, meant?: Meant): Target {
  const explicit = prefixed(home, text);
  if (explicit) return explicit;
  if (isKeyword('everything', text)) return {};
  const isDevice = exactly(home.entities.values(), text).some((entity) => entity.exposed);
  const [place] = placesNamed(home, text);
  const kind = place ? undefined : classNamed(home, text);
  const wide = place ?? (kind ? { class: kind } : undefined);
  // The narrower reading is the safer one, and the admin sees which was taken.
  return wide && !isDevice ? wide : { entity: findEntity(home, text, action, meant?.(text)).id };
}

export function findPlace(home: Home, text: string): Target {
  const { area, floor, label } = prefixed(home, text) ?? {};
  const explicit = area ? { area } : floor ? { floor } : label ? { label } : undefined;
  return explicit ?? placesNamed(home, text)[0] ?? { area: findArea(home, text).id };
}

const withUserIds = (people: Person[]): (Person & Named)[] =>
  people.map((person) => ({ ...person, aliases: [person.id.replace(/^tg:/, '')] }));

/**
 * By whole name or id. Part of a name is not enough: a newcomer who bore just that part would take
 * the place of the person that an admin is about to confirm.
 */
export function findPerson(people: Person[], text: string, writer?: Person): Person {
  if (writer && isKeyword('me', text)) return writer;
  const near = closest(withUserIds(people), text);
  const { aliases: _, ...person } = theOne(near, text, 'person');
  if (exactly(near, text).length === 0) throw new HouseholdError('partial', { text, name: person.name });
  return person;
}

/** Turns part of one person's name into their id, and leaves any other text as it is. */
export function pinPerson(people: Person[], text: string): string {
  const isWord = spellings(text).some((word) => meaningOf('keywords', word) ?? meaningOf('roles', word));
  const [first, second] = isWord ? [] : closest(withUserIds(people), text);
  return first && !second ? first.id : text;
}

export function findRole(text: string): Role {
  const role = meaningOf('roles', text);
  if (!role) throw new HouseholdError('role', { text });
  return role as Role;
}

export function findSubject(
  people: Person[],
  text: string,
  writer?: Person,
): Pick<RuleDraft, 'person' | 'role'> {
  if (isKeyword('everyone', text)) return {};
  const role = spellings(text).find((word) => meaningOf('roles', word));
  return role ? { role: findRole(role) } : { person: findPerson(people, text, writer).id };
}
