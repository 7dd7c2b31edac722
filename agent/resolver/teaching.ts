import { MAX_NAME_LENGTH } from '../../home/ontology/additions.ts';
import { nameOpening } from '../../language/free-names.ts';
import { readTime } from '../../language/time/find.ts';
import type { Utterance } from '../../language/utterance.ts';
import { keyOf } from '../../language/words.ts';
import type { Action } from '../feature.ts';
import { targetsIn } from './clauses.ts';
import { has } from './grammar.ts';
import { matchPatterns } from './patterns.ts';
import { locatePhrase } from './plan.ts';
import { scan } from './readings.ts';
import type { Ambiguous, Situation } from './situation.ts';
import { hasHead } from './targets.ts';

const MAX_SPACED_WORDS = 3;

/** The call that teaches, forgets or lists names, if the sentence asks for that. */
export function lessonIn(said: Utterance, situation: Situation): Action | Ambiguous | undefined {
  if (matchPatterns(said, 'names').length > 0) return { name: 'list_names', args: {} };
  for (const { parts } of matchPatterns(said, 'forget')) {
    const taught = situation.ontology.taught.find(({ name }) => keyOf(name) === keyOf(parts.name ?? ''));
    if (taught) return { name: 'forget_name', args: { name: taught.name } };
  }
  for (const {
    parts: { name = '', target = '', proper, naming },
  } of matchPatterns(said, 'teach')) {
    if (proper && !/^(?:\p{Lu}\S* ?)+$/u.test(proper)) continue;
    const lesson = couldBeName(name, said.gist, situation, !!naming)
      ? lessonOf(name, target, situation)
      : undefined;
    if (lesson) return lesson;
  }
  return undefined;
}

/** Rules out "where is the lamp" and "the problem is the heater". Quotation marks settle it. */
function couldBeName(name: string, text: string, situation: Situation, isNaming: boolean): boolean {
  const { ontology } = situation;
  if (!name || name.length > MAX_NAME_LENGTH) return false;
  if (/["“「『]/.test(text)) return true;
  const { words, spans, readings } = scan(name, ontology);
  const isTaught = ontology.taught.some((taught) => keyOf(taught.name) === keyOf(name));
  const opensSentence = spans.some(
    ({ start, marks }) =>
      start === 0 && has(marks, 'ask', 'be', 'block', 'self', 'it', 'my', 'filler', 'verb', 'any', 'not'),
  );
  const isShort = words.filter(({ unspaced }) => !unspaced).length <= MAX_SPACED_WORDS;
  // Where the sentence says that it gives a name, "reading lamp" is one unless it already finds something.
  const isFree = readings.length === 0 || (isNaming && locatePhrase(name, situation).kind === 'miss');
  return isTaught || (isFree && !readTime(name) && isShort && !opensSentence && !nameOpening(name).rest);
}

function lessonOf(name: string, phrase: string, situation: Situation): Action | Ambiguous | undefined {
  const teach = (kind: string, target: string): Action => ({
    name: 'teach_name',
    args: { name, kind, target },
  });
  const { readings } = scan(phrase, situation.ontology);
  // "The key is in the garage" and "Sam is my dad" are facts to remember, and not names.
  if (readings[0]?.[0]?.type === 'in') return undefined;
  const [place] = targetsIn(readings)[0]?.targets ?? [];
  if (place && !hasHead(place) && !place.pronoun) {
    const [area, another] = [...place.areas.flatMap(({ ids }) => ids), ...place.floors];
    if (area && !another) return teach(place.floors.length > 0 ? 'floor' : 'area', area);
  }
  const found = locatePhrase(phrase, situation, ({ domain }) => (domain === 'person' ? undefined : 0));
  if (found.kind !== 'sure') return found.kind === 'ambiguous' ? found : undefined;
  const [thing, another] = found.things;
  return thing && !another ? teach('entity', thing.id) : undefined;
}
