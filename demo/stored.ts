import { Duration } from 'luxon';
import { SECOND } from '../core/clock.ts';
import { isMapping } from '../core/json.ts';
import type { Attributes, State } from './house.ts';
import { idsIn } from './targets.ts';

/** Home Assistant takes one trigger, condition or action wherever it takes a list. */
export function listed(value: unknown): Attributes[] {
  return [value ?? []].flat() as Attributes[];
}

export function millisecondsOf(length: unknown): number {
  if (isMapping(length)) return Duration.fromObject(length).toMillis();
  return Number(length ?? 0) * SECOND || Duration.fromISOTime(String(length)).toMillis() || 0;
}

export function isInRange(
  { above = -Infinity, below = Infinity }: Attributes,
  state: string | undefined,
): boolean {
  return Number(state) > Number(above) && Number(state) < Number(below);
}

export function fires(trigger: Attributes, before: State, after: State): boolean {
  const fits = (wanted: unknown, unwanted: unknown, { state }: State): boolean =>
    (wanted == null || idsIn(wanted).includes(state)) && !idsIn(unwanted).includes(state);
  const kind = idsIn(trigger.entity_id).includes(after.id) && (trigger.trigger ?? trigger.platform);
  if (kind === 'numeric_state') return !isInRange(trigger, before.state) && isInRange(trigger, after.state);
  return (
    kind === 'state' &&
    fits(trigger.from, trigger.not_from, before) &&
    fits(trigger.to, trigger.not_to, after)
  );
}

export function timesOf({ trigger, at }: Attributes): string[] {
  return trigger === 'time' ? idsIn(at) : [];
}
