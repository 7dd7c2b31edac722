import type { Entity, Home, Step } from '../../core/home.ts';
import type { Receipt, ReceiptStatus, Snapshot } from '../../core/receipt.ts';
import { kindOf, kinds } from '../kinds/index.ts';
import { services } from './services.ts';

/** How Home Assistant answered the call. `unknown`: it may or may not have arrived. */
export type Answer = 'accepted' | 'refused' | 'unknown';

/** The attributes that a service can set. */
export const SETTINGS: string[] = [...new Set(kinds.flatMap(({ settings = [] }) => settings))];

export function snapshotOf({ domain, state, attributes }: Entity): Snapshot {
  const { settings = [], context = [], mark = [] } = kindOf(domain);
  const kept = [settings, context, mark, 'unit_of_measurement']
    .flat()
    .filter((key) => attributes[key] != null);
  return { state, attributes: Object.fromEntries(kept.map((key) => [key, attributes[key]])) };
}

/** For each part of a step, whether a snapshot shows it; undefined if it has no way to. */
function checksOf(step: Step, snapshot: Snapshot): (boolean | undefined)[] {
  const { state, attributes } = snapshot;
  const { fields = {}, settings = [] } = kindOf(step.service);
  const { leadsTo, through, shows } = services.get(step.service) ?? {};
  if (through?.includes(state)) return [false];
  const values = Object.entries(step.data).map(([key, wanted]) => {
    const isSet = settings.includes(key) && key in attributes ? attributes[key] === wanted : undefined;
    return fields[key]?.shows ? fields[key].shows(wanted, snapshot) : isSet;
  });
  const isThere =
    leadsTo === 'any'
      ? !['off', 'standby', 'unknown', 'unavailable'].includes(state)
      : leadsTo?.includes(state);
  return [isThere, shows?.(snapshot), ...values];
}

/** Whether sending the step could only disturb a device that is in this state. */
export function isNeedless({ service, data }: Step, { state }: Snapshot): boolean {
  return Object.keys(data).length === 0 && !!services.get(service)?.needless?.includes(state);
}

/** Whether a state is what the step asks for. Undefined when no state could show that, as for a script. */
export function hasReached(step: Step, snapshot: Snapshot): boolean | undefined {
  const checks = checksOf(step, snapshot).filter((check) => check !== undefined);
  return checks.length > 0 ? checks.every(Boolean) : undefined;
}

/** Whether a snapshot lacks a value that such devices usually show. */
function hides({ service, data }: Step, snapshot: Snapshot): boolean {
  return Object.entries(data).some(([key, wanted]) => {
    const shows = kindOf(service).fields?.[key]?.shows;
    return shows && shows(wanted, snapshot) === undefined;
  });
}

function statusOf(
  step: Step,
  before: Snapshot | null,
  after: Snapshot | null,
  answer: Answer,
): ReceiptStatus {
  if (!after || after.state === 'unavailable') return 'offline';
  const { mark, travels = [] } = kindOf(step.service);
  const differs = (key: string): boolean => !!before && before.attributes[key] !== after.attributes[key];
  // Running a scene, script, automation or button, or editing a list, leaves a mark.
  const hasChanged = (!!before && before.state !== after.state) || (!!mark && differs(mark));
  const reached = hasReached(step, after);
  if (reached === undefined) {
    if (answer === 'refused') return 'failed';
    // A setting that the device does not report stays unconfirmed.
    if (services.get(step.service)?.verb === 'set') return 'unknown';
    return answer === 'accepted' || hasChanged ? 'done' : 'unknown';
  }
  if (reached) {
    if (!before || hasChanged || !hasReached(step, before)) return 'done';
    // "Already" vouches for every value, and some devices do not report them all.
    if (hides(step, after))
      return ({ accepted: 'done', refused: 'failed', unknown: 'unknown' } as const)[answer];
    return hides(step, before) ? 'done' : 'already';
  }
  if (answer === 'refused' || ['jammed', 'error'].includes(after.state)) return 'failed';
  if (services.get(step.service)?.through?.includes(after.state)) return 'moving';
  // Some covers report only their position while they travel.
  return travels.some(differs) ? 'moving' : 'unknown';
}

/** Judges a step by the entity's state in `home` now. `before` is its snapshot from before the call. */
export function judge(home: Home, step: Step, before: Snapshot | null, answer: Answer = 'accepted'): Receipt {
  const entity = home.entities.get(step.entityId);
  const after = entity ? snapshotOf(entity) : null;
  if (after && kindOf(step.entityId).thermal) {
    after.attributes.unit_of_measurement = home.temperatureUnit;
  }
  const status = statusOf(step, before, after, answer);
  // Without a connection the mirror is stale, and vouches for nothing that it has not seen change.
  const isStale = !home.connected && status === 'already';
  return {
    ...step,
    name: entity?.name ?? step.entityId,
    deviceClass: entity?.deviceClass ?? null,
    status: isStale ? 'unknown' : status,
    before,
    after,
  };
}

/** Whether a later state could still change the verdict. */
export function isPending(receipt: Receipt): boolean {
  if (receipt.status === 'moving') return true;
  return receipt.status === 'unknown' && !!receipt.after && hasReached(receipt, receipt.after) === false;
}

/** HA's contexts for the changes that these receipts saw. */
export function contextsOf(home: Home, receipts: Receipt[]): string[] {
  const changed = receipts.filter(({ status }) => status === 'done' || status === 'moving');
  return [...new Set(changed.flatMap(({ entityId }) => home.entities.get(entityId)?.contextId ?? []))];
}
