import type { Floor, Named } from '../../core/home.ts';
import { type Word, wordsOf } from '../../language/words.ts';
import { placeLineage } from './classes.ts';
import { builtInLexicon, type Lexicon, splitConcept } from './lexicon.ts';
import { outermost, Phrases } from './phrases.ts';

/** How well a phrase fits a place: as it is named, in other words, or as one of its kind. */
export const fits = { exact: 0, translated: 1, kind: 2 } as const;

export interface PlaceName {
  id: string;
  fit: number;
  /** The name is itself a plural: "stairs". */
  plural?: boolean;
}

/** Every way to say the given areas or floors: "Bedroom 2" is also 卧室2, and one of the bedrooms. */
export function placeNames(places: Named[], lexicon: Lexicon): Phrases<PlaceName> {
  const names = new Phrases<PlaceName>();
  for (const { id, name, aliases } of places) {
    for (const words of [name, ...aliases].map(wordsOf)) {
      names.add(words, { id, fit: fits.exact, plural: words.at(-1)?.plural });
      for (const [phrase, fit] of otherNames(words, lexicon))
        names.add(phrase, { id, fit, plural: phrase.at(-1)?.plural });
    }
  }
  return names;
}

function* otherNames(words: Word[], lexicon: Lexicon): Generator<[Word[], number]> {
  for (const { start, end, values } of outermost(lexicon.phrases.find(words))) {
    for (const concept of values.filter((each) => each.startsWith('place:'))) {
      for (const synonym of lexicon.synonymsOf(concept).map(wordsOf)) {
        yield [[...words.slice(0, start), ...synonym, ...words.slice(end)], fits.translated];
        yield [synonym, fits.kind];
      }
      for (const broader of placeLineage(splitConcept(concept)[1]).slice(1)) {
        for (const synonym of lexicon.synonymsOf(`place:${broader}`)) yield [wordsOf(synonym), fits.kind];
      }
    }
  }
}

/** In a home of two storeys they are downstairs and upstairs, whatever else they are called. */
export function withStoreys(floors: ReadonlyMap<string, Floor>): ReadonlyMap<string, Floor> {
  const storeys = [...floors.values()]
    .filter(({ level }) => level !== null && level >= 0)
    .sort((a, b) => Number(a.level) - Number(b.level));
  if (storeys.length !== 2 || storeys[0]?.level === storeys[1]?.level) return floors;
  const named = storeys.map((floor, at): [string, Floor] => {
    const words = builtInLexicon.synonymsOf(at === 0 ? 'place:downstairs' : 'place:upstairs');
    return [floor.id, { ...floor, aliases: [...floor.aliases, ...words.slice(0, 1)] }];
  });
  return new Map([...floors, ...named]);
}

/** The ids of the places that fit best. */
export function bestFitting(names: PlaceName[]): string[] {
  const best = Math.min(...names.map(({ fit }) => fit));
  return [...new Set(names.filter(({ fit }) => fit === best).map(({ id }) => id))];
}
