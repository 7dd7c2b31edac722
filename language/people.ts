import { z } from 'zod';
import { languages, readLanguageFile } from '../core/language.ts';
import { type Person, peopleCalled } from '../core/person.ts';
import { fold, wordsOf } from './words.ts';

const MAX_NAME_WORDS = 4;

const anywhere = z.string().transform((source) => new RegExp(source, 'iu'));
const whole = z.string().transform((source) => new RegExp(`^(?:${source})$`, 'iu'));

const peopleFile = z.strictObject({
  groups: z.record(z.string(), whole),
  kin: z.array(whole),
  and: anywhere,
  less: z.array(whole),
  but: z.string().transform((source) => new RegExp(`^(?:${source})`, 'iu')),
  forbids: anywhere,
  hints: anywhere,
});

const files = languages.map((language) => readLanguageFile(language, 'people.yaml', peopleFile));
const kinships = files.flatMap(({ kin }) => kin);

/** "Dad", "the kids", 妈妈, "Mum and Dad", "everyone but Mum". Empty unless every part is somebody. */
export function peopleMeant(phrase: string, people: Person[]): Person[] {
  const listed = listedIn(phrase, people);
  const less = listed.length === 0 && exceptionIn(phrase, people);
  if (!less) return listed;
  const leftOut = [...listedIn(less.but, people), ...perhapsKids(less.but, people)];
  return listedIn(less.all, people).filter((each) => !leftOut.includes(each));
}

/** Those of whom the words leave it open, and whom `peopleMeant` may therefore lack. */
export function perhapsMeant(phrase: string, people: Person[]): Person[] {
  const less = exceptionIn(phrase, people);
  if (!less) return perhapsKids(phrase, people);
  const [all, but] = [listedIn(less.all, people), listedIn(less.but, people)];
  return [...perhapsKids(less.all, people), ...perhapsKids(less.but, all)].filter(
    (each) => !but.includes(each),
  );
}

/** Whether the words after a group's name go on to leave somebody out of it. */
export function opensException(rest: string): boolean {
  return files.some(({ but }) => but.test(fold(rest)));
}

/** Whether a text may say that somebody is not to hear it. */
export function mayWithhold(text: string): boolean {
  return files.some(({ forbids, hints }) => forbids.test(fold(text)) || hints.test(fold(text)));
}

/**
 * Those of `hearers` from whom a text may be kept: "…, but don't tell Mum", "it's a surprise for the kids".
 * Empty if it is kept from somebody who cannot be told apart, and undefined if from nobody.
 */
export function keptFrom(text: string, hearers: Person[], people: Person[]): Person[] | undefined {
  if (!mayWithhold(text)) return undefined;
  const named = (words: string): Person[] => namedIn(words, people).filter((each) => hearers.includes(each));
  const clauses = fold(text).split(/(?=[,.;!?。(])/);
  const found = [named(clauses.filter(mayWithhold).join('')), named(text)].find((some) => some.length > 0);
  return found ?? (files.some(({ forbids }) => forbids.test(fold(text))) ? [] : undefined);
}

function namedIn(text: string, people: Person[]): Person[] {
  const [folded, words] = [fold(text), wordsOf(text)];
  const phrases = words.flatMap(({ from }, at) =>
    words.slice(at, at + MAX_NAME_WORDS).map(({ to }) => folded.slice(from, to).replace(/'s$/i, '')),
  );
  const isEveryone = (phrase: string): boolean => files.some(({ groups }) => groups.everyone?.test(phrase));
  const named = [...new Set(phrases)]
    .filter((phrase) => !isEveryone(phrase))
    .flatMap((phrase) => [...oneMeant(phrase, people), ...perhapsKids(phrase, people)]);
  return people.filter((each) => named.includes(each));
}

function exceptionIn(phrase: string, people: Person[]): { all: string; but: string } | undefined {
  return files
    .flatMap(({ less }) => less.map((pattern) => pattern.exec(fold(phrase))?.groups ?? {}))
    .map(({ all = '', but = '' }) => ({ all, but }))
    .find(({ all, but }) => [all, but].every((part) => listedIn(part, people).length > 0));
}

function listedIn(phrase: string, people: Person[]): Person[] {
  const one = oneMeant(phrase, people);
  if (one.length > 0) return one;
  for (const { and } of files) {
    const parts = phrase.split(and).map((part) => oneMeant(part, people));
    if (parts.every((found) => found.length > 0)) return [...new Set(parts.flat())];
  }
  return [];
}

/** A teenager may be a member, and still one of "the kids". A member called Grandma is not. */
function perhapsKids(phrase: string, people: Person[]): Person[] {
  const parts = files.flatMap(({ and }) => fold(phrase).split(and));
  if (!files.some(({ groups }) => parts.some((part) => groups.child?.test(part.trim())))) return [];
  return people.filter(
    ({ role, name }) => role === 'member' && !kinships.some((kin) => kin.test(fold(name))),
  );
}

function oneMeant(phrase: string, people: Person[]): Person[] {
  const word = fold(phrase).trim();
  const named = peopleCalled(word.replace(/^the /i, ''), people);
  if (named.length > 0 || !word) return named;
  const group = files
    .flatMap(({ groups }) => Object.entries(groups))
    .find(([, pattern]) => pattern.test(word));
  if (group) return group[0].split(' ').flatMap((role) => peopleCalled(role, people));
  const kin = kinships.find((pattern) => pattern.test(word));
  const isMeant = ({ name }: Person): boolean =>
    kin ? kin.test(fold(name)) : fold(name).toLowerCase().split(' ')[0] === word.toLowerCase();
  const alike = people.filter(isMeant);
  // With two Sams, the writer must say which.
  return alike.length === 1 ? alike : [];
}
