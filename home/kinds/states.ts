import { kindOf } from './index.ts';
import type { Meanings, States, Subject } from './kind.ts';

/** Words that stand for whichever of these the thing has, as 开着 does. */
const EITHER: Record<string, string[]> = { active: ['on', 'open'], inactive: ['off', 'closed'] };

function meaningsOf(subject: Subject): Meanings {
  const { meanings = {} } = kindOf(subject.domain);
  return typeof meanings === 'function' ? meanings(subject) : meanings;
}

function lookUp<T>(table: Record<string, T> | undefined, word: string): T | undefined {
  return table && Object.hasOwn(table, word) ? table[word] : undefined;
}

function statesIn(table: States | undefined, word: string): string[] | undefined {
  return (lookUp(EITHER, word) ?? [word]).map((each) => lookUp(table, each)).find(Boolean);
}

/** Neither on nor off, and no number. */
export function isOffline(state: string): boolean {
  return state === 'unavailable' || state === 'unknown';
}

/**
 * The states that a word such as "open" or "finished" stands for, the most typical first. Compare them
 * without regard to case. Undefined if the word says nothing of this entity.
 */
export function statesMeant(word: string, subject: Subject): string[] | undefined {
  if (word === 'offline') return ['unavailable'];
  const { mainly, loosely, ifNamed } = meaningsOf(subject);
  return statesIn(mainly, word) ?? statesIn(loosely, word) ?? statesIn(ifNamed, word);
}

/** Every state that things of its kind are known to have. Empty for one whose states are its own. */
export function knownStates(subject: Subject): string[] {
  if (subject.domain === 'sensor' || kindOf(subject.domain).freeStates === 'zone') return [];
  const { mainly, loosely, ifNamed } = meaningsOf(subject);
  return [...new Set([mainly, loosely, ifNamed].flatMap((table = {}) => Object.values(table).flat()))];
}

/** 0 when the word is mainly said of such things, 1 when it fits less well, undefined when it picks none out. */
export function aptness(word: string, subject: Subject): number | undefined {
  const { mainly, loosely, tests } = meaningsOf(subject);
  if (word === 'offline' || statesIn(mainly, word)) return 0;
  if (statesIn(loosely, word)) return 1;
  return lookUp(tests, word) && 0;
}

/** Undefined when the word says nothing of it, or it is offline, which is neither yes nor no. */
export function holds(word: string, subject: Subject, state: string): boolean | undefined {
  if (word === 'offline') return state === 'unavailable';
  if (isOffline(state)) return undefined;
  const test = lookUp(meaningsOf(subject).tests, word);
  return test
    ? test(state)
    : statesMeant(word, subject)?.some((each) => each.toLowerCase() === state.toLowerCase());
}
