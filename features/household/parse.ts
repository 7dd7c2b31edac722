import { type InviteRequest, inviteRequest } from '../../home/policy/invitation.ts';
import { findRole } from '../../home/policy/lookup.ts';
import { type RuleTerms, ruleTerms } from '../../home/policy/terms.ts';
import { looksLikeEnd, windowIn } from '../../home/policy/times.ts';
import { HouseholdError, meaningOf } from '../../home/policy/vocabulary.ts';
import { findTimes, readTime } from '../../language/time/find.ts';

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
    const window = windowIn(part);
    if (action) set('action', action);
    else if (looksLikeEnd(part)) set('until', part);
    else if (/^\d[\d:.]*\s?[-–~]\s?[\d:.]+$/.test(part) && !window) set('hours', part);
    else if (window) {
      const { hours, days } = window;
      if (hours) set('hours', `${hours.from}-${hours.to}`);
      if (days) details.days = [...new Set([...(details.days ?? []), ...days])];
    } else details.names.push(part);
  }
  return details;
}

/** "Tomorrow" and "next week", unlike "until tomorrow", give a start as well as an end. */
function startsLater(text: string): boolean {
  const { until, daysAhead, stretch } = readTime(text) ?? {};
  return !until && Boolean(daysAhead || stretch?.ahead || stretch?.of === 'weekend');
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
  if (details.until && startsLater(details.until)) throw new HouseholdError('later', { text: details.until });
  return ruleTerms.safeParse({ effect: meaningOf('effects', effect), who, what, where, ...details }).data;
}

/** "guest Cleaner, Front Door, fri 10-12, 90d", or just "member". Undefined if it is not of that form. */
export function parseInvite(text: string): InviteRequest | undefined {
  const [role, rest] = splitWord(text);
  if (!meaningOf('roles', role)) return undefined;
  const [first = '', ...others] = partsOf(rest);
  // A name stands beside the role, before any comma.
  const isBeside = first !== '' && partsOf(text)[0]?.endsWith(first) === true;
  const beside = isBeside ? nameAndTime(first) : [first];
  const { names, ...details } = detailsOf([...beside, ...others].filter(Boolean));
  const isNamed = isBeside && names[0] === beside[0];
  // A time that was not understood must not become a name, with 90 days in its place.
  if (isNamed && findTimes(names[0] ?? '').length > 0) return undefined;
  const [name, what, where, ...unread] = isNamed ? names : [undefined, ...names];
  if (unread.length > 0) return undefined;
  return inviteRequest.safeParse({ role: findRole(role), name, what, where, ...details }).data;
}

/** "Bob for two hours" is a name and an end, and "two hours" is only an end. */
function nameAndTime(text: string): string[] {
  const isTime = (part: string): boolean => looksLikeEnd(part) || windowIn(part) !== undefined;
  const starts = [
    0,
    ...findTimes(text).map(({ from }) => from),
    ...[...text.matchAll(/ (?=\d)/g)].map(({ index }) => index),
  ];
  const at = starts.sort((a, b) => a - b).find((start) => isTime(text.slice(start).trim()));
  return at ? [text.slice(0, at).trim(), text.slice(at).trim()] : [text];
}
