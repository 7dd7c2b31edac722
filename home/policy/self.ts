import type { Entity, Home } from '../../core/home.ts';
import { type Person, voice } from '../../core/person.ts';
import { keyOf } from '../../language/words.ts';
import { decideRead } from './decide.ts';
import type { Standing } from './window.ts';

/**
 * The `person` entity of someone's name, unless a rule hides it from them. People may have chosen their
 * own names, so one that two of the household share stands for neither, and a guest's for nobody.
 */
export function selfOf(standing: Standing, household: Person[], home: Home): Entity | undefined {
  const { person } = standing;
  const key = keyOf(person.name);
  const [own, another] = [...home.entities.values()].filter(
    ({ domain, name }) => domain === 'person' && keyOf(name) === key,
  );
  if (!own || another) return undefined;
  const { effect, basis } = decideRead(standing, own, home);
  if (effect === 'allow') return own;
  if (basis !== 'private' || person.role === 'guest' || person.id === voice.id) return undefined;
  return household.some(({ id, name }) => id !== person.id && keyOf(name) === key) ? undefined : own;
}
