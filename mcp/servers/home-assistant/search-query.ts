import { z } from 'zod';
import { languages, readLanguageFile } from '../../../core/language.ts';
import { builtInAttributes } from '../../../home/ontology/attributes.ts';
import type { Concept, Lexicon } from '../../../home/ontology/lexicon.ts';
import { outermost, Phrases, phraseList } from '../../../home/ontology/phrases.ts';
import { takeApart } from '../../../home/ontology/terms.ts';
import { tokenize } from '../../../language/search/tokens.ts';
import { vocabularies } from '../../../language/search/vocabulary.ts';
import { keyOf, type Word, wordsOf } from '../../../language/words.ts';

/** One thing that a keyword asks for. An entity has it if it has any of the concepts, or all of the tokens. */
export interface Criterion {
  text: string;
  concepts: Concept[];
  tokens: string[];
  /** Counts in favour, and is not missed. */
  optional: boolean;
}

const POLLUTANTS = Object.entries(builtInAttributes)
  .filter(([, { quantity }]) => quantity === 'concentration')
  .map(([id]): Concept => `attribute:${id}`);

const fillers = new Phrases<true>();
for (const phrase of [
  ...languages.flatMap(
    (language) => readLanguageFile(language, 'home-search.yaml', z.object({ fillers: phraseList })).fillers,
  ),
  ...vocabularies.flatMap(({ common }) => common.split(/\s+/)),
]) {
  fillers.add(phrase, true);
}

export function spell(words: Word[]): string {
  return words
    .map(({ text, unspaced }) => (unspaced ? text : ` ${text} `))
    .join('')
    .replace(/ +/g, ' ')
    .trim();
}

export function criteriaOf(keyword: string, lexicon: Lexicon): Criterion[] {
  const { parts, written } = takeApart(wordsOf(keyword), lexicon);
  const criteria = written.flatMap((words, at) => {
    const concepts = (parts[at] ?? []).filter((term): term is Concept => !/^(text|hint):/.test(term));
    if (concepts.length === 0) return withoutFillers(words);
    return [criterion(words, likeliest(concepts, words, lexicon), fillers.get(words).length > 0)];
  });
  const meaningful = criteria.filter(({ tokens }) => tokens.length > 0);
  // By itself, "current" is the electric kind.
  if (meaningful.some(({ optional }) => !optional)) return meaningful;
  return meaningful.filter(({ concepts }) => concepts.length > 0).map((one) => ({ ...one, optional: false }));
}

/** "Home" and "every room" narrow nothing. */
export function isOnlyFillers(text: string, lexicon: Lexicon): boolean {
  return criteriaOf(text, lexicon).length === 0;
}

function criterion(words: Word[], concepts: Concept[], optional: boolean): Criterion {
  const text = spell(words);
  return { text, concepts, tokens: [...new Set(tokenize(text))], optional };
}

/** An unknown run of Chinese holds fillers and names alike, so it is cut at the fillers. */
function withoutFillers(words: Word[]): Criterion[] {
  const found = outermost(fillers.find(words));
  const runs: { words: Word[]; optional: boolean }[] = [];
  words.forEach((word, at) => {
    const optional = found.some(({ start, end }) => start <= at && at < end);
    const last = runs.at(-1);
    if (last?.optional === optional) last.words.push(word);
    else runs.push({ words: [word], optional });
  });
  return runs.map((run) => criterion(run.words, [], run.optional));
}

/** "Alarm" can mean any sensor, and "temperature" a light's colour, but not when nothing else says so. */
function likeliest(concepts: Concept[], words: Word[], lexicon: Lexicon): Concept[] {
  if (concepts.includes('attribute:temperature')) return ['attribute:temperature'];
  // Few homes have an index of air quality, and many a sensor of one pollutant.
  if (concepts.includes('attribute:aqi')) return [...concepts, ...POLLUTANTS];
  const isItsName = (concept: Concept): boolean =>
    languages.some((language) => keyOf(lexicon.nameOf(concept, language)) === keyOf(words));
  const named = concepts.filter(isItsName);
  return named.length > 0 ? named : concepts;
}
