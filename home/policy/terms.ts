import { z } from 'zod';
import type { Home } from '../../core/home.ts';
import type { Person } from '../../core/person.ts';
import { directionsOf, isPrivateKind, privateClass } from './classes.ts';
import { findPlace, findSubject, findTarget, type Meant } from './lookup.ts';
import {
  type Effect,
  effects,
  type Grant,
  type RuleAction,
  type RuleDraft,
  ruleActions,
  type Target,
} from './rule.ts';
import { readDays, readEnd, readHours } from './times.ts';
import { HouseholdError } from './vocabulary.ts';

export const words = z.string().trim().min(1).max(200);
export const end = words.describe('"7d", "2027-03-01", "2027-03-01 18:00" or "never"');

/** What a rule covers, in the words an admin would use. */
export const accessTerms = z.object({
  what: words.describe(
    'A device, area, floor or label by name or id; a kind ("lights", "locks", "cameras", "locations"); "everything"; or "tool:SERVER[/TOOL]"',
  ),
  where: words.optional().describe('An area or floor that narrows a kind'),
  action: z.enum(ruleActions).optional().describe('Default "use": read and every change'),
  days: z.array(words).max(7).optional().describe('Such as ["fri"] or ["mon-fri"]'),
  hours: words.optional().describe('Home time, such as "10:00-12:00" or "21:00-07:00"'),
});
export type AccessTerms = z.infer<typeof accessTerms>;

export const ruleTerms = z.object({
  effect: z.enum(effects).describe('"ask" needs an admin\'s approval each time'),
  who: words.describe('A person\'s name, a role (admin, member, child, guest) or "everyone"'),
  ...accessTerms.shape,
  until: end.optional(),
});
export type RuleTerms = z.infer<typeof ruleTerms>;

/** A rule that could never apply would only give false comfort. */
function assertApplicable(effect: Effect, action: RuleAction, target: Target, home: Home): void {
  const entity = home.entities.get(target.entity ?? '');
  const canOnlyBeSeen = isPrivateKind(target.class) || (entity && privateClass(entity));
  if (effect === 'ask' && (action === 'read' || canOnlyBeSeen)) throw new HouseholdError('ask_read');
  if (target.tool && action !== 'use') throw new HouseholdError('tool_action');
  if (entity && !['use', 'read', 'change', ...directionsOf(entity)].includes(action)) {
    throw new HouseholdError('direction', { name: entity.name, action });
  }
}

/** A place narrows a kind. Beside anything else it can only agree, since the rule would leave it out. */
function fitsPlace(found: Target, place: Target, home: Home): boolean {
  const entity = home.entities.get(found.entity ?? '');
  if (!entity)
    return (
      !found.tool &&
      (['area', 'floor', 'label'] as const).every(
        (key) => !found[key] || !place[key] || found[key] === place[key],
      )
    );
  if (place.label) return entity.labels.includes(place.label);
  return place.floor
    ? home.areas.get(entity.areaId ?? '')?.floorId === place.floor
    : entity.areaId === place.area;
}

export function grantOf(effect: Effect, terms: AccessTerms, home: Home, meant?: Meant): Grant {
  const action = terms.action ?? 'use';
  const found = findTarget(home, terms.what, action, meant);
  assertApplicable(effect, action, found, home);
  const place = terms.where ? findPlace(home, terms.where) : {};
  if (terms.where && !fitsPlace(found, place, home))
    throw new HouseholdError('where', { what: terms.what, where: terms.where });
  return {
    effect,
    action,
    target: (found.entity ?? found.tool) ? found : { ...place, ...found },
    days: terms.days && readDays(terms.days),
    hours: terms.hours === undefined ? undefined : readHours(terms.hours),
  };
}

export function draftOf(
  terms: RuleTerms,
  known: { home: Home; people: Person[]; writer?: Person; now: number; meant?: Meant },
): RuleDraft {
  const { home, people, writer, now } = known;
  return {
    ...findSubject(people, terms.who, writer),
    ...grantOf(terms.effect, terms, home, known.meant),
    expiresAt: (terms.until && readEnd(terms.until, now, home.timeZone)) || undefined,
  };
}
