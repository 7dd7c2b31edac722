import { isDeepStrictEqual } from 'node:util';
import type { Entity, Home, Step } from '../../core/home.ts';
import type { Receipt } from '../../core/receipt.ts';
import { hasReached, isPending, SETTINGS, snapshotOf } from '../../home/actions/judge.ts';
import { stepsToReach } from '../../home/actions/reproduce.ts';
import { callIn, services, stepOf } from '../../home/actions/services.ts';
import { kindOf } from '../../home/kinds/index.ts';

export interface Reversal {
  steps: Step[];
  /** Left alone, because someone or something has changed them since. */
  changed: Entity[];
  offline: Entity[];
}

/** The receipts of the devices that a turn changed, or may yet. A group is restored through its members. */
function changesIn(receipts: Receipt[]): Receipt[] {
  const groups = new Set(receipts.map(({ via }) => via));
  return receipts.filter((one) => (one.status === 'done' || isPending(one)) && !groups.has(one.entityId));
}

function stepsBack({ entityId, service, data, before, after }: Receipt): Step[] {
  const { undo } = kindOf(entityId);
  if (undo) return undo(callIn({ service, data })).map((call) => stepOf(entityId, call));
  // Skipping a track or running an automation leaves no earlier value to return to.
  const isRun = before && hasReached({ entityId, service, data }, before) === undefined;
  if (!before || isRun) return [];
  const steps = stepsToReach(entityId, before);
  // No service leads from "paused" back to a television's plain "on" or "idle", so the opposite order has to do.
  const { inverse } = services.get(service) ?? {};
  const isStuck =
    after?.state === 'paused' && before.state !== 'paused' && steps.every((step) => hasReached(step, after));
  return inverse && isStuck ? [{ entityId, service: inverse, data: {} }] : steps;
}

export function isUndoable(receipts: Receipt[]): boolean {
  return changesIn(receipts).some((receipt) => stepsBack(receipt).length > 0);
}

function isAsLeft(receipt: Receipt, entity: Entity, contextIds: string[]): boolean {
  const now = snapshotOf(entity);
  const isOnItsWay = services.get(receipt.service)?.through?.includes(now.state);
  if (isPending(receipt) && (isOnItsWay || hasReached(receipt, now))) return true;
  if (now.state !== receipt.after?.state) return false;
  // A light that fades in reports its brightness after the receipt, under the same context.
  if (contextIds.includes(entity.contextId ?? '') && hasReached(receipt, now)) return true;
  const then = receipt.after.attributes;
  return SETTINGS.every((key) => !(key in then) || isDeepStrictEqual(then[key], now.attributes[key]));
}

/** What it takes to bring back the values from before these receipts, which are in the order of sending. */
export function reversalOf(home: Home, receipts: Receipt[], contextIds: string[]): Reversal {
  const reversal: Reversal = { steps: [], changed: [], offline: [] };
  const changes = changesIn(receipts).filter((receipt) => stepsBack(receipt).length > 0);
  for (const id of new Set(changes.map(({ entityId }) => entityId))) {
    const own = changes.filter(({ entityId }) => entityId === id);
    const [entity, first, last] = [home.entities.get(id), own[0], own.at(-1)];
    if (!entity || !first || !last) continue;
    if (entity.state === 'unavailable') reversal.offline.push(entity);
    else if (kindOf(entity.domain).undo) reversal.steps.push(...own.flatMap(stepsBack));
    else {
      const needed = stepsBack(first).filter((step) => !hasReached(step, snapshotOf(entity)));
      if (isAsLeft(last, entity, contextIds)) reversal.steps.push(...needed);
      else reversal.changed.push(entity);
    }
  }
  return reversal;
}
