import { DateTime } from 'luxon';
import { weekdays } from '../../core/clock.ts';
import { hasExpired, type Person, voice } from '../../core/person.ts';
import type { Grant, Rule } from './rule.ts';

export function isInForce({ days, hours, expiresAt }: Grant, at: number, timeZone: string): boolean {
  if (expiresAt !== undefined && expiresAt <= at) return false;
  if (!days && !hours) return true;
  const local = DateTime.fromMillis(at, { zone: timeZone });
  const time = `${local.hour}`.padStart(2, '0').concat(':', `${local.minute}`.padStart(2, '0'));
  const begins = (daysAgo: number): boolean =>
    days?.some((day) => day === weekdays[(local.weekday + 6 - daysAgo) % 7]) ?? true;
  const { from, to } = hours ?? { from: '00:00', to: '24:00' };
  if (from < to) return begins(0) && from <= time && time < to;
  return (begins(0) && from <= time) || (begins(1) && time < to);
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
