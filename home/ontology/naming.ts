import { keyOf } from '../../language/words.ts';
import type { TaughtName } from './additions.ts';
import type { Ontology } from './ontology.ts';

export const MAX_TAUGHT_NAMES = 500;

export interface NameStore {
  /** Both resolve once this process's ontology shows the change. */
  save(name: TaughtName): Promise<void>;
  remove(name: string): Promise<void>;
  /** Whether the words already have a job in a sentence, as "off" does. */
  isReserved(name: string): boolean;
}

export function isAmong(names: TaughtName[], name: string): boolean {
  return names.some((each) => keyOf(each.name) === keyOf(name));
}

/** Two devices may share a name, but a word for a kind or a reading means nothing else. */
function meansOther(ontology: Ontology, { name, kind, target }: TaughtName): boolean {
  const own = `${kind}:${target}`;
  const concepts = ontology.lexicon.phrases
    .get(name)
    .filter((concept) => /^(class|attribute):/.test(concept));
  const named = [
    ...ontology.thingNames.get(name).map(({ thing }) => `entity:${thing.id}`),
    ...ontology.areaNames.get(name).map(({ id }) => `area:${id}`),
    ...ontology.floorNames.get(name).map(({ id }) => `floor:${id}`),
  ];
  return concepts.some((concept) => concept !== own) || (named.length > 0 && !named.includes(own));
}

/**
 * Why a name cannot be taught, as a message under `names:`. Those in `movable` may take a new meaning,
 * as may any whose device has left the home.
 */
export function objectionTo(
  taught: TaughtName,
  ontology: Ontology,
  store: Pick<NameStore, 'isReserved'>,
  movable: TaughtName[] = [],
): 'taken' | 'too_many' | undefined {
  const { name } = taught;
  if (!/\p{L}/u.test(name) || store.isReserved(name)) return 'taken';
  if (!isAmong(movable, name) && meansOther(ontology, taught)) return 'taken';
  const isFull = ontology.taught.length - ontology.learned.size >= MAX_TAUGHT_NAMES;
  return isFull && !isAmong(ontology.taught, name) ? 'too_many' : undefined;
}
