// Between Home Assistant's conditions and Hearth's own.
import { weekdays } from '../../../core/clock.ts';
import type { Mapping } from '../../../core/json.ts';
import type { Condition } from '../../../home/conditions.ts';
import { itemsOf } from '../../../mcp/policy/stored.ts';
import { idsOf, isEnabled, partsOf, secondsOf } from './program.ts';

/** No entity has this id, so the test is neither true nor false. */
const UNTOLD: Condition = { entityId: '', name: '', is: [] };

/** Undefined if a limit is an entity. */
export function rangeFrom({ above, below }: Mapping): { above?: number; below?: number } | undefined {
  const limits = [above, below].map((limit) => (limit == null ? undefined : Number(limit)));
  return limits.some(Number.isNaN) ? undefined : { above: limits[0], below: limits[1] };
}

function timeFrom({ after, before, weekday }: Mapping): Condition {
  const bounds = [after, before].map((time) =>
    time ? (/^\d\d:\d\d(?=(?::00)?$)/.exec(String(time))?.[0] ?? null) : undefined,
  );
  if (bounds.includes(null)) return UNTOLD;
  const days = weekday
    ? idsOf(weekday).map((day) => (weekdays as readonly string[]).indexOf(day) + 1)
    : undefined;
  // Home Assistant goes by the day that it is, and not by the day on which the window began.
  return {
    all: [{ time: { after: bounds[0] ?? undefined, before: bounds[1] ?? undefined } }, { time: { days } }],
  };
}

const BY_SUN: Record<string, Condition> = {
  'sunset sunrise': { sun: 'down' },
  'sunrise sunset': { sun: 'up' },
  'sunset midnight': { all: [{ sun: 'down' }, { time: { after: '12:00' } }] },
  'midnight sunrise': { all: [{ sun: 'down' }, { time: { before: '12:00' } }] },
  'sunrise midnight': { any: [{ sun: 'up' }, { time: { after: '12:00' } }] },
  'midnight sunset': { any: [{ sun: 'up' }, { time: { before: '12:00' } }] },
};

/** As far as states alone can decide it. The rest cannot be told. */
export function conditionFrom(part: Mapping): Condition {
  const inner = (): Condition[] => partsOf(part.conditions).filter(isEnabled).map(conditionFrom);
  const isPlain = [part.for, part.after_offset, part.before_offset].every((one) => secondsOf(one ?? 0) === 0);
  if (!isPlain || part.attribute !== undefined || part.value_template) return UNTOLD;
  const tests = (test: object): Condition[] =>
    idsOf(part.entity_id).map((entityId) => ({ entityId, name: '', ...test }));
  switch (part.condition) {
    case 'and':
      return { all: inner() };
    case 'or':
      return { any: inner() };
    case 'not':
      return { not: { any: inner() } };
    case 'state': {
      const is = itemsOf(part.state).map(String);
      if (is.some((state) => state.startsWith('input_'))) return UNTOLD;
      return part.match === 'any' ? { any: tests({ is }) } : { all: tests({ is }) };
    }
    case 'numeric_state': {
      const range = rangeFrom(part);
      return range ? { all: tests(range) } : UNTOLD;
    }
    case 'time':
      return timeFrom(part);
    case 'sun':
      return BY_SUN[`${part.after ?? 'midnight'} ${part.before ?? 'midnight'}`] ?? UNTOLD;
    default:
      return UNTOLD;
  }
}
