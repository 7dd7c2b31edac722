import { derivedId } from '../../core/ids.ts';
import { factLanguages } from '../../language/search/fact-language.ts';
import { fold, tokenize } from '../../language/search/tokens.ts';

type WordList = 'negations' | 'fillers' | 'firstPerson' | 'subjectFillers' | 'asking';

function anyOf(...lists: WordList[]): RegExp {
  const words = factLanguages.flatMap((language) => lists.flatMap((list) => language[list]));
  return new RegExp(words.map((word) => (/^\w/.test(word) ? `\\b${word}\\b` : word)).join('|'), 'gu');
}

const ENDING = /[.。\s]+$/u;
const NEGATION = anyOf('negations');
const FIRST_PERSON = anyOf('firstPerson');
const BESIDE_STATEMENT = anyOf('negations', 'fillers');
const ASKING = anyOf('asking');
const CONTRASTS = factLanguages.flatMap(({ contrasts }) => contrasts);
const BESIDE_SUBJECT = anyOf('fillers', 'subjectFillers');

/**
 * Two facts that share a label may contradict each other: one denies the other, or gives a new
 * value for something that has only one. "Anna is allergic to nuts" and "…to cats" share none.
 */
export function labelsOfFact(fact: string, author: string): string[] {
  const text = bare(fact);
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

/** Whether the fact itself says that it takes the place of what was true before. */
export function announcesChange(fact: string): boolean {
  const says = (list: 'changes' | 'additions'): boolean =>
    factLanguages.some((language) => language[list].some((pattern) => pattern.test(bare(fact))));
  return says('changes') && !says('additions');
}

/** What a fact is about, where its form shows that: "the car key" of "the car key is in the bowl". */
export function subjectOf(fact: string): string | undefined {
  return topicOf(bare(fact))?.subject;
}

/** A question without the words that only ask. */
export function askedAbout(question: string): string {
  return fold(question).replace(ASKING, ' ');
}

export function isSameFact(one: string, other: string): boolean {
  // Case counts: a password may differ in nothing else.
  const [a, b] = [one, other].map((fact) => fact.replace(ENDING, ''));
  return a === b;
}

function bare(fact: string): string {
  const text = fold(fact).replace(/[.。!\s]+$/u, '');
  return CONTRASTS.reduce((rest, contrast) => rest.replace(contrast, ''), text);
}

function topicOf(text: string): { topic: string; subject: string } | undefined {
  for (const [topic, patterns] of factLanguages.flatMap(({ topics }) => Object.entries(topics))) {
    const subject = patterns.map((pattern) => pattern.exec(text)?.groups?.subject).find(Boolean);
    if (subject) return { topic, subject };
  }
  return undefined;
}
