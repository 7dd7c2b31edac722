import type { Entity } from '../../core/home.ts';
import { effects, type Rule, type Target } from './rule.ts';

/** Whether `a` lies within `b`, given that both match the same entity or tool. */
function within(a: Target, b: Target, entity?: Entity): boolean {
  if (a.tool !== undefined) return a.tool.includes('/') || a.tool === b.tool;
  // A rule may name the entity itself, or a group that holds it.
  if (a.entity !== undefined) return a.entity === entity?.id || b.entity !== entity?.id;
  return (
    b.entity === undefined &&
    (b.area === undefined || a.area !== undefined) &&
    (b.floor === undefined || (a.floor ?? a.area) !== undefined) &&
    (b.label === undefined || a.label === b.label) &&
    (b.class === undefined || a.class === b.class || (a.class !== undefined && b.class === entity?.domain))
  );
}

const whoRank = ({ person, role }: Rule): number => (person ? 2 : role ? 1 : 0);
const timeRank = ({ expiresAt, days, hours }: Rule): number => (expiresAt ? 2 : days || hours ? 1 : 0);
const actionRank = ({ action }: Rule): number =>
  action === 'use' ? 0 : action === 'read' || action === 'change' ? 1 : 2;

/** Narrower in who and what; or the same in those, and narrower in action and time. */
function isExceptionTo(a: Rule, b: Rule, entity?: Entity): boolean {
  const about = (x: Rule, y: Rule): boolean => whoRank(x) >= whoRank(y) && within(x.target, y.target, entity);
  const when = (x: Rule, y: Rule): boolean => actionRank(x) >= actionRank(y) && timeRank(x) >= timeRank(y);
  return about(a, b) && (!about(b, a) || (when(a, b) && !when(b, a)));
}

/**
 * Of the rules that match, each gives way to its exceptions, and the strictest of the rest decides.
 * The order in which they were made never matters.
 */
export function prevailing(matching: Rule[], entity?: Entity): Rule[] {
  const standing = matching.filter((rule) => !matching.some((other) => isExceptionTo(other, rule, entity)));
  const strictest = Math.max(...standing.map(({ effect }) => effects.indexOf(effect)));
  return standing.filter(({ effect }) => effect === effects[strictest]);
}
