import { z } from 'zod';
import { languages, readLanguageFile } from '../core/language.ts';
import { type Person, peopleCalled } from '../core/person.ts';
import { JOINER } from './courtesy.ts';
import { fold, wordsOf } from './words.ts';

const MAX_NAME_WORDS = 4;
const CLAUSE_START = new RegExp(`(?=[,.;!?。(]|${JOINER})`, 'iu');

const anywhere = z.string().transform((source) => new RegExp(source, 'iu'));
const whole = z.string().transform((source) => new RegExp(`^(?:${source})$`, 'iu'));

const peopleFile = z.strictObject({
  groups: z.record(z.string(), whole),
  kin: z.array(whole),
  and: anywhere,
  and_me: anywhere,
  less: z.array(whole),
  but: z.string().transform((source) => new RegExp(`^(?:${source})`, 'iu')),
  forbids: anywhere,
  hints: anywhere,
  denial: anywhere,
  pronoun: anywhere,
  only: anywhere,
  private: anywhere,
  sharing: anywhere,
  too: anywhere,
});

const files = languages.map((language) => readLanguageFile(language, 'people.yaml', peopleFile));
const kinships = files.flatMap(({ kin }) => kin);

/** "Dad", "the kids", 妈妈, "Mum and Dad", "everyone but Mum". Empty unless every part is somebody. */
export function peopleMeant(phrase: string, people: Person[]): Person[] {
  const listed = listedIn(phrase, people);
  const less = listed.length === 0 && exceptionIn(phrase, people);
  if (!less) return listed;
  const leftOut = [...listedIn(less.but, people), ...borderline(less.but, people)];
  return listedIn(less.all, people).filter((each) => !leftOut.includes(each));
}

/** Those of whom the words leave it open, and whom `peopleMeant` may therefore lack. */
export function perhapsMeant(phrase: string, people: Person[]): Person[] {
  const less = exceptionIn(phrase, people);
  if (!less) return borderline(phrase, people);
  const [all, but] = [listedIn(less.all, people), listedIn(less.but, people)];
  return [...borderline(less.all, people), ...borderline(less.but, all)].filter(
    (each) => !but.includes(each),
  );
}

/** "Mum and me", with the writer by id. */
export function withWriter(phrase: string, { id }: Person): string {
  return files.reduce((all, { and_me }) => all.replace(and_me, (_all, joint) => joint + id), phrase);
}

/** Whether the words after a group's name go on to leave somebody out of it. */
export function opensException(rest: string): boolean {
  return files.some(({ but }) => but.test(fold(rest)));
}

type Cue = 'forbids' | 'hints' | 'denial' | 'pronoun' | 'only' | 'private' | 'sharing' | 'too';

function says(text: string, ...cues: Cue[]): boolean {
  const folded = fold(text);
  return files.some((file) => cues.some((cue) => file[cue].test(folded)));
}

/** Each keeps the sign or the word that opens it. */
function clausesOf(text: string): string[] {
  return fold(text).split(CLAUSE_START);
}

/** Whether a text may say that somebody is not to hear it. It needs no names, so it errs towards yes. */
export function mayWithhold(text: string): boolean {
  const later = clausesOf(text).slice(1).join('');
  return says(text, 'forbids', 'hints', 'private') || says(later, 'only');
}

/**
 * Those of `hearers` from whom a text may be kept: "…, but don't tell Mum", "…, adults only".
 * Empty if it is kept from somebody who cannot be told apart, and undefined if from nobody.
 */
export function keptFrom(text: string, hearers: Person[], people: Person[]): Person[] | undefined {
  if (says(text, 'private')) return hearers;
  const clauses = clausesOf(text);
  const only = clauses.filter((clause, at) => at > 0 && says(clause, 'only')).join('');
  const chosen = namedIn(only, (phrase) => surelyMeant(phrase, people));
  if (chosen.length > 0) return hearers.filter((each) => !chosen.includes(each));

  const limits = clauses.filter(
    (clause, at) => says(clause, 'forbids', 'hints') || (at > 0 && says(clause, 'denial')),
  );
  const limit = limits.join('');
  const found = [limit, says(limit, 'forbids', 'hints', 'pronoun') ? text : '']
    .map((words) => namedIn(words, (phrase) => [...oneMeant(phrase, people), ...borderline(phrase, people)]))
    .map((named) => hearers.filter((each) => named.includes(each)))
    .find((some) => some.length > 0);
  return found ?? (says(text, 'forbids') ? [] : undefined);
}

/** Those whom a later clause may add: "…, and Sam too", "…, everyone should know that". */
export function addedIn(text: string, people: Person[], by: ('sharing' | 'too')[]): Person[] {
  const later = clausesOf(text).slice(1);
  const adding = later.filter((clause) => !says(clause, 'denial', 'forbids') && says(clause, ...by));
  return [...new Set(phrasesOf(adding.join('')).flatMap((phrase) => oneMeant(phrase, people)))];
}

/** "Everyone" singles nobody out. */
function namedIn(text: string, meant: (phrase: string) => Person[]): Person[] {
  const isEveryone = (phrase: string): boolean => files.some(({ groups }) => groups.everyone?.test(phrase));
  return phrasesOf(text)
    .filter((phrase) => !isEveryone(phrase))
    .flatMap(meant);
}

/** Every run of words that is short enough for a name. */
function phrasesOf(text: string): string[] {
  const [folded, words] = [fold(text), wordsOf(text)];
  const phrases = words.flatMap(({ from }, at) =>
    words.slice(at, at + MAX_NAME_WORDS).map(({ to }) => folded.slice(from, to).replace(/'s$/i, '')),
  );
  return [...new Set(phrases)];
}

function surelyMeant(phrase: string, people: Person[]): Person[] {
  const doubted = borderline(phrase, people);
  return oneMeant(phrase, people).filter((each) => !doubted.includes(each));
}

function exceptionIn(phrase: string, people: Person[]): { all: string; but: string } | undefined {
  return files
    .flatMap(({ less }) => less.map((pattern) => pattern.exec(fold(phrase))?.groups ?? {}))
    .map(({ all = '', but = '' }) => ({ all, but }))
    .find(({ all, but }) => [all, but].every((part) => listedIn(part, people).length > 0));
}

function listedIn(phrase: string, people: Person[]): Person[] {
  const one = surelyMeant(phrase, people);
  if (one.length > 0) return one;
  for (const { and } of files) {
    const parts = phrase.split(and).map((part) => surelyMeant(part, people));
    if (parts.every((found) => found.length > 0)) return [...new Set(parts.flat())];
  }
  return [];
}

/** A member may be a teenager, who is one of "the kids" and none of "the adults". One called Grandma is no such case. */
function borderline(phrase: string, people: Person[]): Person[] {
  const parts = files.flatMap(({ and }) => fold(phrase).split(and));
  const byAge = files.flatMap(({ groups }) => [groups.child, groups['admin member']]);
  if (!byAge.some((group) => parts.some((part) => group?.test(part.trim())))) return [];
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
