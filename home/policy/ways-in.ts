import { z } from 'zod';
import type { Entity, Step } from '../../core/home.ts';
import { languages, readLanguageFile } from '../../core/language.ts';
import { directionOf, isRisky } from '../actions/services.ts';
import { kindOf } from '../kinds/index.ts';
import { isGroup, wayIn } from './classes.ts';
import type { Policy } from './rule.ts';

export type WayInMarks = Policy['waysIn'];
/** What can be told of an entity from its state alone. */
export type Appearance = Pick<Entity, 'id' | 'domain' | 'name' | 'aliases' | 'deviceClass' | 'attributes'>;

const fileSchema = z.record(z.enum(['opener', 'door', 'place', 'filler', 'other', 'indoors']), z.string());
const files = languages.map((language) => readLanguageFile(language, 'ways-in.yaml', fileSchema));

function pattern(key: keyof z.infer<typeof fileSchema>, flags = ''): RegExp {
  return new RegExp(files.map((file) => file[key]).join('|'), `u${flags}`);
}

const OPENER = pattern('opener', 'g');
const DOOR = pattern('door', 'g');
const PLACE = pattern('place', 'g');
const FILLER = pattern('filler', 'g');
const OTHER = pattern('other');
const INDOORS = pattern('indoors', 'g');
const ICON = /^mdi:(?:garage|gate|boom-gate|door)(?:$|-(?!and|or|not|nand|nor|xor|xnor))/;

function wordsOf(text: string): string {
  const spaced = text.normalize('NFKC').replace(/(\p{Ll})(\p{Lu}|\d)/gu, '$1 $2');
  return spaced
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .replace(INDOORS, ' ');
}

/** The last noun says what a thing is: a "gate light" is a light, and a "light gate" a gate. */
function endsIn(words: string, noun: RegExp): boolean {
  return [...words.matchAll(noun)].some((found) => !OTHER.test(words.slice(found.index + found[0].length)));
}

function isNamedSo(name: string, domain: string): boolean {
  const words = wordsOf(name);
  if (endsIn(words, OPENER)) return true;
  if (kindOf(domain).opener !== 'relay') return false;
  if (endsIn(words, DOOR)) return true;
  // A switch in the garage could be for anything, but a cover there is its door.
  const rest = words.replace(PLACE, ' ');
  return domain === 'cover'
    ? endsIn(words, PLACE)
    : rest !== words && !/\p{L}/u.test(rest.replace(FILLER, ''));
}

/** Whether a device that HA does not class as a way in is named like one, or has the icon of one. */
export function looksLikeWayIn({ id, domain, name, aliases, attributes }: Appearance): boolean {
  if (!kindOf(domain).opener) return false;
  if ([name, ...aliases].some((one) => isNamedSo(one, domain))) return true;
  // The id and the icon are often left from an earlier use, so a name that says what it is now outweighs them.
  if (OTHER.test(wordsOf(name))) return false;
  return (
    isNamedSo(id.slice(domain.length + 1), domain) ||
    (kindOf(domain).opener === 'relay' && ICON.test(String(attributes.icon)))
  );
}

/** Whether any text in a stored value, such as a command or an MQTT topic, speaks of a way in. */
export function mentionsWayIn(stored: unknown): boolean {
  const texts = JSON.stringify(stored ?? '')
    .split(/["']/)
    .map(wordsOf);
  return texts.some((words) => [OPENER, DOOR, PLACE].some((noun) => endsIn(words, noun)));
}

/** A way in by an admin's word or by its looks, though not by its class. A group is judged by its members. */
export function isSupposedWayIn(entity: Appearance, marks: WayInMarks): boolean {
  return !wayIn(entity) && (marks.get(entity.id) ?? (!isGroup(entity) && looksLikeWayIn(entity)));
}

/** Whether a step can let someone in by itself. */
export function couldLetIn(step: Step, entity: Entity, marks: WayInMarks): boolean {
  if (isRisky(step, entity)) return true;
  if (!isSupposedWayIn(entity, marks)) return false;
  if (entity.domain === 'cover') return isRisky(step, { ...entity, deviceClass: 'door' });
  // A relay can open a door in either direction: a magnetic lock lets go when it is switched off.
  return entity.domain !== 'script' || directionOf(step, entity) !== 'off';
}
