import { type Person, peopleCalled } from '../../../core/person.ts';
import { fold } from '../../../language/words.ts';
import { alertWords } from '../words.ts';

const MAX_WHO_CHARS = 60;

/** "Dad", "the kids", 妈妈, "Mum and Dad". Empty unless every part is somebody. */
export function peopleMeant(phrase: string, people: Person[]): Person[] {
  const whole = oneMeant(phrase, people);
  if (whole.length > 0) return whole;
  for (const { and } of alertWords) {
    const parts = phrase.split(and).map((part) => oneMeant(part, people));
    if (parts.every((found) => found.length > 0)) return [...new Set(parts.flat())];
  }
  return [];
}

/** A teenager may be a member, and still one of "the kids". A member called Grandma is not. */
export function perhapsMeant(phrase: string, people: Person[]): Person[] {
  const parts = alertWords.flatMap(({ and }) => fold(phrase).split(and));
  if (!alertWords.some(({ groups }) => parts.some((part) => groups.child?.test(part.trim())))) return [];
  const kin = alertWords.flatMap((words) => words.kin);
  return people.filter(({ role, name }) => role === 'member' && !kin.some((each) => each.test(fold(name))));
}

function oneMeant(phrase: string, people: Person[]): Person[] {
  const word = fold(phrase).trim();
  const named = peopleCalled(word.replace(/^the /i, ''), people);
  if (named.length > 0 || !word) return named;
  const group = alertWords
    .flatMap(({ groups }) => Object.entries(groups))
    .find(([, pattern]) => pattern.test(word));
  if (group) return group[0].split(' ').flatMap((role) => peopleCalled(role, people));
  const kin = alertWords.flatMap((words) => words.kin).find((pattern) => pattern.test(word));
  const isMeant = ({ name }: Person): boolean =>
    kin ? kin.test(fold(name)) : fold(name).toLowerCase().split(' ')[0] === word.toLowerCase();
  const alike = people.filter(isMeant);
  // With two Sams, the writer must say which.
  return alike.length === 1 ? alike : [];
}

/** Cuts "Dad that dinner is ready" into who and what. The longest "who" that is somebody wins. */
export function addressedIn(
  text: string,
  people: Person[],
): { who: string; to: Person[]; message: string } | undefined {
  for (let end = Math.min(text.length - 1, MAX_WHO_CHARS); end > 0; end--) {
    const rest = text.slice(end);
    const splitsWord = /[a-z0-9]$/i.test(text.slice(0, end)) && /^[a-z0-9'’]/i.test(rest);
    const to = splitsWord || /\s$/.test(text.slice(0, end)) ? [] : peopleMeant(text.slice(0, end), people);
    if (to.length === 0) continue;
    const leads = alertWords.map(({ lead_in }) => lead_in.exec(fold(rest))?.[0].length ?? 0);
    const message = rest.slice(Math.max(...leads)).trim();
    return message ? { who: text.slice(0, end), to, message } : undefined;
  }
  return undefined;
}
