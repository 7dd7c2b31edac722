import { isDeepStrictEqual } from 'node:util';
import type { Entity, Home, Step } from '../../core/home.ts';
import type { Snapshot } from '../../core/receipt.ts';
import { listOf, t } from '../../core/translate.ts';
import type { Plan, PlannedCall } from '../../db/plan.ts';
import { hasReached, snapshotOf } from '../../home/actions/judge.ts';
import { stepsToReach } from '../../home/actions/reproduce.ts';
import { services } from '../../home/actions/services.ts';

/** "On for an hour" ends in one of these even if it was on already. Nothing is ever started that way. */
const TO_REST = /\.(?:turn_off|close_cover|close_valve|lock|media_pause|media_stop|return_to_base|dock)$/;

export interface Ending {
  steps: Step[];
  /** Earlier ends that no longer apply to some of their devices. */
  replaces: { id: string; entityIds: string[] }[];
}

/** What ends these steps at `at`, given the ends that are already waiting. Call it before they are taken. */
export function endingOf(starts: Step[], at: number, waiting: Plan[], home: Home): Ending {
  const ending: Ending = { steps: [], replaces: [] };
  for (const id of new Set(starts.map(({ entityId }) => entityId))) {
    const entity = home.entities.get(id);
    if (!entity) continue;
    const own = starts.filter(({ entityId }) => entityId === id);
    let back = own.flatMap((step) => stepsBack(step, snapshotOf(entity)));
    const changes = own.some((step) => hasReached(step, snapshotOf(entity)) !== true);
    for (const earlier of waiting.filter((plan) => isAboutSame(plan, id, [...own, ...back]))) {
      const inForce = isAsLeft(earlier, entity);
      // A short change inside a longer one goes back to that one, which then ends as planned.
      if (inForce && changes && earlier.trigger.kind === 'at' && earlier.trigger.at > at) continue;
      if (inForce) back = stepsOf(earlier, id);
      const known = ending.replaces.find((each) => each.id === earlier.id);
      if (known) known.entityIds.push(id);
      else ending.replaces.push({ id: earlier.id, entityIds: [id] });
    }
    ending.steps.push(...back);
  }
  return ending;
}

/** `brightness_pct` and `brightness` are one setting, and so is every way of giving a colour. */
function settingOf(key: string): string {
  return key.includes('color') ? 'color' : key.replace(/_pct$/, '');
}

/** What takes back one step, and nothing else about its device. */
function stepsBack(step: Step, before: Snapshot): Step[] {
  const { inverse, leadsTo } = services.get(step.service) ?? {};
  const settings = Object.keys(step.data).map(settingOf);
  const reverse = inverse ? [{ entityId: step.entityId, service: inverse, data: {} }] : [];
  if (hasReached(step, before) === true)
    return settings.length === 0 && !step.via ? reverse.filter(({ service }) => TO_REST.test(service)) : [];

  const all = stepsToReach(step.entityId, before);
  const bySetting = all.flatMap((each) => {
    const data = Object.entries(each.data).filter(([key]) => settings.includes(settingOf(key)));
    return data.length > 0 ? { ...each, data: Object.fromEntries(data) } : [];
  });
  if (bySetting.length > 0) return bySetting;
  // Otherwise it changes the state, which the first step restores. A blind that was half open goes back to half.
  const isPartly = before.attributes.current_position !== undefined;
  if (reverse.length > 0 && settings.length === 0 && !isPartly && !step.via) return reverse;
  const same = all.filter(({ service }) => service === step.service);
  const restoring = !leadsTo && same.length > 0 ? same : all.slice(0, 1);
  return restoring.length > 0 ? restoring : reverse;
}

function stepOf({ domain, service, entity_id, data }: PlannedCall): Step {
  return {
    entityId: String(entity_id),
    service: `${domain}.${service}`,
    data: { ...(data as Step['data']) },
  };
}

function stepsOf({ calls }: Plan, id: string): Step[] {
  return calls.map(stepOf).filter(({ entityId }) => entityId === id);
}

function startsOf({ ending }: Plan, id: string): NonNullable<NonNullable<Plan['ending']>['starts']> {
  return ending?.starts?.filter(({ step }) => step.entityId === id) ?? [];
}

/** An end of the temperature has nothing to do with a change of the fan mode. */
function isAboutSame(end: Plan, id: string, steps: Step[]): boolean {
  const theirs = stepsOf(end, id);
  const all = theirs.length > 0 ? [...theirs, ...startsOf(end, id).map(({ step }) => step)] : [];
  return all.some(({ service }) => steps.some((step) => step.service === service));
}

/** Nobody has changed what the timed action set. A device may have rounded it, or still be on its way. */
export function isAsLeft(end: Plan, entity: Entity): boolean {
  const now = snapshotOf(entity);
  return startsOf(end, entity.id).every(
    ({ step, after }) =>
      hasReached(step, now) !== false ||
      services.get(step.service)?.through?.includes(now.state) ||
      isDeepStrictEqual(now, after),
  );
}

export function isBack(end: Plan, entity: Entity): boolean {
  return stepsOf(end, entity.id).every((step) => hasReached(step, snapshotOf(entity)) === true);
}

/** The end for its other devices. Undefined if it has none. */
export function withoutDevices(end: Plan, ids: string[], home: Home): Plan | undefined {
  const calls = end.calls.filter(({ entity_id }) => !ids.includes(String(entity_id)));
  if (calls.length === end.calls.length) return end;
  const names = new Set(
    calls.map(({ entity_id }) => home.entities.get(String(entity_id))?.name ?? String(entity_id)),
  );
  const summary = t(end.language, 'plans:put_back', { names: listOf(end.language, [...names]) });
  return calls.length > 0 ? { ...end, calls, summaries: [summary] } : undefined;
}
