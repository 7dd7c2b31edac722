import { DateTime } from 'luxon';
import { weekdays } from '../../core/clock.ts';
import type { Home, Named } from '../../core/home.ts';
import { ownName } from '../../core/language.ts';
import { escapeMarkdown } from '../../core/markdown.ts';
import type { Person, Role } from '../../core/person.ts';
import { hasMessage, listOf, t } from '../../core/translate.ts';
import { type Decision, waivesApprovalFor } from './decide.ts';
import type { Grant, RuleDraft, Target } from './rule.ts';

/** What is needed to put a rule into words. All results are Markdown. */
export interface Wording {
  language: string;
  home: Home;
  people: Person[];
}

export function describeEnd(at: number, { language, home }: Omit<Wording, 'people'>): string {
  const end = DateTime.fromMillis(at, { zone: home.timeZone, locale: language });
  // Access through 1 March ends at the first instant of 2 March.
  const isWholeDay = end.equals(end.startOf('day'));
  const format = t(language, isWholeDay ? 'policy:format.date' : 'policy:format.dateTime');
  return end.minus({ days: isWholeDay ? 1 : 0 }).toFormat(format);
}

function describeTarget(target: Target, { language, home }: Wording): string {
  const nameIn = (things: ReadonlyMap<string, Named>, id: string): string => things.get(id)?.name ?? id;
  if (target.tool) return t(language, 'policy:target.tool', { name: target.tool });
  if (target.entity)
    return t(language, 'policy:target.entity', { name: nameIn(home.entities, target.entity) });
  const kind = `policy:class.${target.class ?? 'all'}`;
  let what = t(language, hasMessage(language, kind) ? kind : 'policy:class.other', {
    name: target.class ?? '',
  });
  for (const [field, things] of [
    ['label', home.labels],
    ['area', home.areas],
    ['floor', home.floors],
  ] as const) {
    const id = target[field];
    if (id) what = t(language, `policy:target.${field}`, { what, name: nameIn(things, id) });
  }
  return what;
}

function describeDays(days: NonNullable<Grant['days']>, language: string): string {
  const name = (day: string | undefined): string => t(language, `policy:day.${day}`);
  const has = (at: number): boolean => days.some((day) => day === weekdays.at(at % 7));
  const firsts = weekdays.filter((_, at) => has(at) && !has(at - 1));
  const last = weekdays.find((_, at) => has(at) && !has(at + 1));
  return days.length > 2 && firsts.length === 1
    ? t(language, 'policy:when.dayRange', { first: name(firsts[0]), last: name(last) })
    : listOf(language, days.map(name));
}

function describeWhen({ days, hours, expiresAt }: Grant, wording: Wording): string {
  const { language } = wording;
  return [
    days && t(language, 'policy:when.days', { days: describeDays(days, language) }),
    hours && t(language, hours.to < hours.from ? 'policy:when.overnight' : 'policy:when.hours', hours),
    expiresAt && t(language, 'policy:when.until', { end: describeEnd(expiresAt, wording) }),
  ]
    .filter(Boolean)
    .join('');
}

/** `who` is Markdown. */
export function describeGrant(
  grant: Grant,
  who: string,
  wording: Wording,
  sentence: string = grant.effect,
): string {
  const { language } = wording;
  const action = grant.action === 'use' && grant.effect === 'deny' ? 'seeOrUse' : grant.action;
  const deed = t(language, `policy:action.${action}`, { what: describeTarget(grant.target, wording) });
  return t(language, `policy:rule.${sentence}`, { who, deed, when: describeWhen(grant, wording) });
}

export function describeRule(rule: RuleDraft, wording: Wording): string {
  const { language, people } = wording;
  const name =
    rule.person && escapeMarkdown(people.find(({ id }) => id === rule.person)?.name ?? rule.person);
  const who = name || t(language, `policy:who.${rule.role ?? 'everyone'}`);
  const isForNobody = !rule.person && !rule.role && rule.effect === 'deny';
  return describeGrant(rule, who, wording, isForNobody ? 'nobody' : rule.effect);
}

/** What an admin might not expect of a permission, to be read before confirming it. */
export function readBackNotes(grant: Grant, role: Role | undefined, { language, home }: Wording): string[] {
  if (grant.effect !== 'allow') return [];
  const waivesApproval = [...home.entities.values()].some((entity) => waivesApprovalFor(grant, entity, home));
  const isTimed = (grant.days ?? grant.hours) !== undefined;
  return [
    ...(waivesApproval ? [t(language, 'household:note.unasked')] : []),
    ...(isTimed && role !== 'guest' ? [t(language, 'household:note.otherTimes')] : []),
  ];
}

export function describeDecision({ basis, rule }: Decision, wording: Wording): string {
  const values = rule && { id: rule.id, rule: describeRule(rule, wording) };
  return t(wording.language, `policy:basis.${basis}`, values);
}

export function describePerson(person: Person, wording: Omit<Wording, 'people'>): string {
  const { language, home } = wording;
  const details = [
    t(language, `policy:role.${person.role}`),
    person.room && escapeMarkdown(home.areas.get(person.room)?.name ?? person.room),
    person.language && ownName(person.language),
    person.expiresAt && t(language, 'household:accessUntil', { end: describeEnd(person.expiresAt, wording) }),
  ];
  return [`**${escapeMarkdown(person.name)}**`, ...details.filter(Boolean)].join(' · ');
}
