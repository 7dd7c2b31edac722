import type { Ontology } from '../../home/ontology/ontology.ts';
import { isNumeral } from '../../language/numbers.ts';
import type { Word } from '../../language/words.ts';
import { grammarPhrases, grammars, has } from './grammar.ts';

const LETTERS = [...'abcdefghijklmnopqrstuvwxyz'];
const LONGEST = 20;
const grammarWords = grammarPhrases.words();
const nounsByOntology = new WeakMap<Ontology, Set<string>>();

function nounsOf(ontology: Ontology): Set<string> {
  const { lexicon, namePieces, areaNames, floorNames } = ontology;
  const nouns =
    nounsByOntology.get(ontology) ??
    new Set([lexicon.phrases, namePieces, areaNames, floorNames].flatMap((phrases) => [...phrases.words()]));
  nounsByOntology.set(ontology, nouns);
  return nouns;
}

function swaps(text: string): string[] {
  return [...text.slice(2)].map(
    (next, at) => text.slice(0, at + 1) + next + text[at + 1] + text.slice(at + 3),
  );
}

/** Words that carry an order and never decide it, so that mending one wrongly does no harm. */
function isSlight(text: string): boolean {
  return grammars.some(({ carriers }) => carriers.includes(text));
}

/** One letter dropped, added or changed. Never the first: "night" is not a slip for "light". */
function slips(text: string): string[] {
  return [...text].flatMap((_, at) => {
    const [before, after] = [text.slice(0, at + 1), text.slice(at + 1)];
    const changed = LETTERS.flatMap((letter) => [before + letter + after, before + letter + after.slice(1)]);
    return [before + after.slice(1), ...changed];
  });
}

/**
 * Mends unknown words that are one slip from exactly one known word. A verb is mended only when two
 * letters are swapped, because one letter turns "close" into "closed".
 */
export function mendTypos(words: Word[], ontology: Ontology): Word[] {
  const nouns = nounsOf(ontology);
  const isKnown = (text: string): boolean => nouns.has(text) || grammarWords.has(text) || isNumeral(text);
  const isNoun = (text: string): boolean =>
    nouns.has(text) && !grammarPhrases.get(text).some((meaning) => has(meaning, 'verb', 'more', 'set'));
  return words.map((word) => {
    const { text } = word;
    if (text.length < 3 || text.length > LONGEST || isKnown(text)) return word;
    const near = slips(text).filter(
      (each) => (text.length >= 5 && isNoun(each)) || (each.length > text.length && isSlight(each)),
    );
    const swapped = swaps(text).filter(text.length < 4 ? isSlight : isKnown);
    const unstretched = [
      text.replace(/(.)\1{2,}/g, '$1'),
      text.replace(/(.)\1+$/, '$1$1'),
      text.replace(/s{2,}$/, ''),
    ];
    const stretched = /(.)\1\1/.test(text) ? unstretched.filter(isKnown).slice(0, 1) : [];
    const mended = new Set(stretched.length > 0 ? stretched : [...swapped, ...near]);
    const [only, other] = mended;
    return only && !other ? { ...word, text: only } : word;
  });
}
