import { weekdays } from '../../core/clock.ts';
import { hasExpired, type Person, voice } from '../../core/person.ts';
import { isWithin } from '../conditions.ts';
import type { Grant, Rule } from './rule.ts';

export function isInForce({ days, hours, expiresAt }: Grant, at: number, timeZone: string): boolean {
  if (expiresAt !== undefined && expiresAt <= at) return false;
  if (!days && !hours) return true;
  const window = {
    after: hours?.from,
    before: hours?.to,
    days: days?.map((day) => weekdays.indexOf(day) + 1),
  };
  return isWithin(window, at, timeZone);
}

export function isAbout(rule: Rule, person: Person): boolean {
  // Anyone can speak, so the children's limits hold for a voice, and their privileges do not.
  if (person.id === voice.id && rule.effect === 'allow') return rule.person === voice.id;
  return (rule.person ?? person.id) === person.id && (rule.role ?? person.role) === person.role;
}

/** A person at one moment: all that a decision needs to know of them. */
export interface Standing {
  person: Person;
  expired: boolean;
  /** Those about this person that are in force. */
  rules: Rule[];
}

export function standingOf(person: Person, rules: Rule[], at: number, timeZone: string): Standing {
  return {
    person,
    expired: hasExpired(person, at),
    rules: rules.filter((rule) => isAbout(rule, person) && isInForce(rule, at, timeZone)),
  };
}
