import { type InviteRequest, inviteRequest } from '../../home/policy/invitation.ts';
import { findRole } from '../../home/policy/lookup.ts';
import { type RuleTerms, ruleTerms } from '../../home/policy/terms.ts';
import { daysIn, HOURS, looksLikeEnd, plainTimes } from '../../home/policy/times.ts';
import { HouseholdError, meaningOf } from '../../home/policy/vocabulary.ts';

/** The first word and the rest. */
export function splitWord(text: string): [string, string] {
  const [, word = '', rest = ''] = /^([^\s,，]*)[\s,，]*(.*)$/s.exec(text.trim()) ?? [];
  return [word, rest];
}

export function partsOf(text: string): string[] {
  return text
    .split(/[,，;；\n]/)
    .map((part) => part.trim())
    .filter(Boolean);
}

interface Details {
  /** The parts that are no action or time, in order. */
  names: string[];
  action?: string;
  days?: string[];
  hours?: string;
  until?: string;
}

/** Sorts parts by what they look like, so that their order is free. */
function detailsOf(parts: string[]): Details {
  const details: Details = { names: [] };
  const set = (field: 'action' | 'hours' | 'until', value: string): void => {
    if (details[field]) throw new HouseholdError('twice', { first: details[field], second: value });
    details[field] = value;
  };
  for (const part of parts) {
    const action = meaningOf('actions', part);
    const times = plainTimes(part);
    const hours = HOURS.exec(times)?.[0];
    const days = daysIn(times.replace(HOURS, ' '));
    if (action) set('action', action);
    else if (looksLikeEnd(part)) set('until', part);
    else if (days && (hours || days.length > 0)) {
      if (hours) set('hours', hours);
      if (days.length > 0) details.days = [...new Set([...(details.days ?? []), ...days])];
    } else details.names.push(part);
  }
  return details;
}

/** "deny children, Console, on, mon-fri 21:00-07:00". Undefined if it is not of that form. */
export function parseRule(text: string): RuleTerms | undefined {
  const [effect, rest] = splitWord(text);
  const [who, what, ...others] = partsOf(rest);
  const {
    names: [where, ...unread],
    ...details
  } = detailsOf(others);
  if (unread.length > 0) return undefined;
  return ruleTerms.safeParse({ effect: meaningOf('effects', effect), who, what, where, ...details }).data;
}

/** "guest Cleaner, Front Door, fri 10-12, 90d", or just "member". Undefined if it is not of that form. */
export function parseInvite(text: string): InviteRequest | undefined {
  const [role, rest] = splitWord(text);
  if (!meaningOf('roles', role)) return undefined;
  const { names, ...details } = detailsOf(partsOf(rest));
  // A name stands beside the role, before any comma.
  const isNamed = names[0] !== undefined && partsOf(text)[0]?.endsWith(names[0]) === true;
  const [name, what, where, ...unread] = isNamed ? names : [undefined, ...names];
  if (unread.length > 0) return undefined;
  return inviteRequest.safeParse({ role: findRole(role), name, what, where, ...details }).data;
}
