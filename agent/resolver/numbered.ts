import { type Found, Phrases } from '../../home/ontology/phrases.ts';
import { numberAt } from '../../language/numbers.ts';
import { type Word, wordsOf } from '../../language/words.ts';
import { grammarPhrases, grammars, has } from './grammar.ts';

/** Of the name that follows an ordinal. */
const MAX_NAME_WORDS = 6;

/** Each gives its number, as the word that a name would hold. */
const ordinals = new Phrases<Word[]>();
for (const [number, phrases] of grammars.flatMap(({ ordinals }) => Object.entries(ordinals))) {
  for (const phrase of phrases) ordinals.add(phrase, wordsOf(number));
}

/** Finds names. "Bedroom 2" is also found in "bedroom two", "the second bedroom" and "bedrooms 1 and 2". */
export function findNumbered<T>(names: Phrases<T>, words: Word[]): Found<T>[] {
  const digits = words.map((word) => ({ ...word, text: String(numberAt([word], 0)?.value ?? word.text) }));
  const differs = ({ start, end }: Found<T>): boolean =>
    end - start > 1 && digits.slice(start, end).some(({ text }, at) => text !== words[start + at]?.text);
  const found = [...names.find(words), ...names.find(digits).filter(differs)];
  const listed = found.flatMap((first) => listedAfter(first, names, words, digits));
  return [...found, ...afterOrdinals(names, words), ...listed];
}

function afterOrdinals<T>(names: Phrases<T>, words: Word[]): Found<T>[] {
  return ordinals.find(words).flatMap(({ start, end, values: [number = []] }) =>
    words.slice(end, end + MAX_NAME_WORDS).flatMap((_, at) => {
      const values = names.get([...words.slice(end, end + at + 1), ...number]);
      return values.length > 0 ? [{ start, end: end + at + 1, values }] : [];
    }),
  );
}

/** The "2" and the "3" of "bedrooms 1, 2 and 3", each as a whole name. */
function listedAfter<T>(
  { start, end }: Found<T>,
  names: Phrases<T>,
  words: Word[],
  digits: Word[],
): Found<T>[] {
  const isFigure = (word?: Word): boolean => /^\d+$/.test(word?.text ?? '');
  if (end - start < 2 || !isFigure(digits[end - 1])) return [];
  const stem = digits.slice(start, end - 1);
  const joins = (at: number): boolean =>
    has(grammarPhrases.get(words.slice(at, at + 1)).flat(), 'and', 'pause');
  const listed: Found<T>[] = [];
  for (let at = end + 1; joins(at - 1); at += 2) {
    // In "bedroom 1 and two lamps", a number that is written another way counts something else.
    const isAlike = isFigure(digits[at]) && isFigure(words[at]) === isFigure(words[end - 1]);
    const values = isAlike ? names.get([...stem, ...digits.slice(at, at + 1)]) : [];
    if (values.length === 0) break;
    listed.push({ start: at, end: at + 1, values });
  }
  return listed;
}
