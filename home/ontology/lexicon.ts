import { DEFAULT_LANGUAGE } from '../../core/language.ts';
import { hasMessage, label } from '../../core/translate.ts';
import { wordsOf } from '../../language/words.ts';
import { type Vocabulary, vocabularies } from '../vocabulary.ts';
import { builtInClasses, lineage, placeLineage } from './classes.ts';
import { outermost, Phrases } from './phrases.ts';

type ConceptKind = 'class' | 'attribute' | 'place' | 'word';

/** A meaning that no language owns, such as `class:light` or `place:kitchen`. */
export type Concept = `${ConceptKind | 'hint'}:${string}`;

function conceptsIn({ classes, hints, attributes, places, words }: Vocabulary): Map<Concept, string[]> {
  const sections = { class: classes, hint: hints, attribute: attributes, place: places, word: words };
  return new Map(
    Object.entries(sections).flatMap(([kind, entries]) =>
      Object.entries(entries).map(([id, phrases]) => [`${kind}:${id}` as Concept, phrases]),
    ),
  );
}

const byLanguage = new Map([...vocabularies].map(([language, words]) => [language, conceptsIn(words)]));

export function splitConcept(concept: Concept): [kind: ConceptKind | 'hint', id: string] {
  const colon = concept.indexOf(':');
  return [concept.slice(0, colon) as ConceptKind, concept.slice(colon + 1)];
}

/** The words of every language at once, since people mix them, with any that the household added. */
export class Lexicon {
  readonly phrases = new Phrases<Concept>();
  private readonly synonyms = new Map<Concept, string[]>();

  constructor(additions: [Concept, string[]][] = []) {
    const builtIn = [...byLanguage.values()].flatMap((vocabulary) => [...vocabulary]);
    for (const [concept, phrases] of [...builtIn, ...additions]) {
      this.synonyms.set(concept, [...this.synonymsOf(concept), ...phrases]);
      for (const phrase of phrases) this.phrases.add(phrase, concept);
    }
  }

  synonymsOf(concept: Concept): string[] {
    return this.synonyms.get(concept) ?? [];
  }

  /** What to call a concept, as plain text. */
  nameOf(concept: Concept, language: string): string {
    // A language with no vocabulary names concepts in its messages.
    const key = `resolver:called.${splitConcept(concept).join('.')}`;
    if (hasMessage(language, key)) return label(language, key);
    const phrases = byLanguage.get(language)?.get(concept) ?? byLanguage.get(DEFAULT_LANGUAGE)?.get(concept);
    return (phrases ?? this.synonymsOf(concept))[0] ?? splitConcept(concept)[1].replaceAll('_', ' ');
  }
}

export const builtInLexicon = new Lexicon();

/**
 * What a text speaks of, whatever its language: "主卧台灯" and "Master bedroom desk lamp" share
 * `place:master_bedroom` and `class:desk_lamp`. With `broader`, which suits the side that is searched,
 * they also give `place:bedroom` and `class:light`.
 */
export function conceptsOf(text: string, { broader = false, lexicon = builtInLexicon } = {}): Concept[] {
  const found = lexicon.phrases.find(wordsOf(text));
  const concepts = (broader ? found : outermost(found))
    .flatMap(({ values }) => values)
    .filter((concept) => !concept.startsWith('hint:'));
  return [...new Set(broader ? concepts.flatMap(withBroader) : concepts)];
}

function withBroader(concept: Concept): Concept[] {
  const [kind, id] = splitConcept(concept);
  if (kind === 'class')
    return lineage(id, (each) => builtInClasses[each]).map((each): Concept => `class:${each}`);
  return kind === 'place' ? placeLineage(id).map((each): Concept => `place:${each}`) : [concept];
}
