import type { LiveHome } from '../../../core/home.ts';
import type { Person, Role } from '../../../core/person.ts';
import type { ServiceRequest } from '../../../core/rights.ts';
import type { Rule, RuleDraft } from '../../../home/policy/rule.ts';
import { HouseholdRights } from '../../../mcp/policy/rights.ts';

/** A Friday. */
export const FRIDAY_11 = Date.parse('2030-03-01T11:00:00Z');

export function someone(role: Role, id = 1, more: Partial<Person> = {}): Person {
  return { id: `tg:${id}`, name: `Person ${id}`, role, language: null, room: null, expiresAt: null, ...more };
}

export const admin = someone('admin', 1, { name: 'Alex' });
export const member = someone('member', 2, { name: 'Jo' });
export const child = someone('child', 3, { name: 'Sam' });
export const guest = someone('guest', 4, { name: 'Cleaner' });

export type Sketch = Pick<RuleDraft, 'effect'> & Partial<RuleDraft>;

export function numbered(sketches: Sketch[]): Rule[] {
  return sketches.map((sketch, at) => ({ id: at + 1, action: 'use', target: {}, ...sketch }));
}

/** Rights over a live home, with rules and a time that the test sets. */
export async function rightsOver(home: LiveHome, rules: Sketch[] = [], protectedIds: string[] = []) {
  const world = { rules, now: FRIDAY_11, waysIn: new Map<string, boolean>() };
  const rights = await HouseholdRights.open(home, { now: () => world.now }, async () => ({
    rules: numbered(world.rules),
    protectedIds: new Set(protectedIds),
    waysIn: world.waysIn,
  }));
  const rule = (person: Person, name: string, target: unknown, more: Partial<ServiceRequest> = {}) => {
    const [domain, service] = name.split('.');
    const rest =
      typeof target === 'string' || Array.isArray(target) ? { entity_id: target } : (target as object);
    const signal = new AbortController().signal;
    return rights.ruleOnService({
      person,
      language: 'en',
      args: { domain, service, ...rest },
      signal,
      ...more,
    });
  };
  const verdict = async (...call: Parameters<typeof rule>) => (await rule(...call)).verdict;
  return { rights, world, rule, verdict };
}

export const act = (action: string, entity_id: unknown, data?: object) => ({
  action,
  target: { entity_id },
  ...(data && { data }),
});
