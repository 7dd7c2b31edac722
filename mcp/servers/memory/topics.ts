import { derivedId } from '../../../core/ids.ts';
import { factLanguages } from '../../../core/search/fact-language.ts';
import { fold, tokenize } from '../../../core/search/tokens.ts';

type WordList = 'negations' | 'fillers' | 'firstPerson' | 'subjectFillers';

function anyOf(...lists: WordList[]): RegExp {
  const words = factLanguages.flatMap((language) => lists.flatMap((list) => language[list]));
  return new RegExp(words.map((word) => (/^\w/.test(word) ? `\\b${word}\\b` : word)).join('|'), 'gu');
}

const NEGATION = anyOf('negations');
const FIRST_PERSON = anyOf('firstPerson');
const BESIDE_STATEMENT = anyOf('negations', 'fillers');
const BESIDE_SUBJECT = anyOf('fillers', 'subjectFillers');

/**
 * Two facts that share a label cannot both stand: one repeats or denies the other, or gives a new
 * value for something that has only one. "Anna is allergic to nuts" and "…to cats" share none.
 */
export function labelsOfFact(fact: string, author: string): string[] {
  const text = fold(fact).replace(/[.。!\s]+$/u, '');
  const labelFor = (topic: string, words: string, beside: RegExp): string => {
    // "My locker" is another locker for each person who says it.
    const whose = words.search(FIRST_PERSON) >= 0 ? author : '';
    const tokens = tokenize(words.replace(beside, '').replaceAll('-', ''));
    return derivedId(topic, whose, tokens.join(' '));
  };
  const labels = [labelFor('statement', text, BESIDE_STATEMENT)];
  // "The key is not in the drawer" leaves "the key is in the shed" true.
  const found = text.search(NEGATION) < 0 ? topicOf(text) : undefined;
  return found ? [...labels, labelFor(found.topic, found.subject, BESIDE_SUBJECT)] : labels;
}

function topicOf(text: string): { topic: string; subject: string } | undefined {
  for (const [topic, patterns] of factLanguages.flatMap(({ topics }) => Object.entries(topics))) {
    const subject = patterns.map((pattern) => pattern.exec(text)?.groups?.subject).find(Boolean);
    if (subject) return { topic, subject };
  }
  return undefined;
}
