import type { Entity, Home } from '../../core/home.ts';
import { type Person, voice } from '../../core/person.ts';
import { keyOf } from '../../language/words.ts';
import { decideRead } from './decide.ts';
import type { Standing } from './window.ts';

/**
 * The `person` entity of someone's name, unless a rule hides it from them. Anyone can call themselves "Mum"
 * in Telegram, so the name counts only if they are the one person in `named` to whom an admin gave it.
 */
export function selfOf(standing: Standing, named: Person[], home: Home): Entity | undefined {
  const { person } = standing;
  const key = keyOf(person.name);
  const [own, another] = [...home.entities.values()].filter(
    ({ domain, name }) => domain === 'person' && keyOf(name) === key,
  );
  if (!own || another) return undefined;
  const { effect, basis } = decideRead(standing, own, home);
  if (effect === 'allow') return own;
  if (basis !== 'private' || person.role === 'guest' || person.id === voice.id) return undefined;
  const [bearer, namesake] = named.filter(({ name }) => keyOf(name) === key);
  return bearer?.id === person.id && !namesake ? own : undefined;
}
