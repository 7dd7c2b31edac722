import { z } from 'zod';
import { SECOND } from '../../../core/clock.ts';
import type { Entity, Home } from '../../../core/home.ts';
import type { Effect } from '../../../db/effects.ts';
import { hasReached, isPending } from '../../../home/actions/judge.ts';
import { domainOf, services } from '../../../home/actions/services.ts';
import { runsActions } from '../../../home/automations.ts';

/** How far Hearth's clock and Home Assistant's may differ. */
export const SKEW_MS = 5 * SECOND;
/** HA forgets who asked for a change that a device reports later than this. */
const CONTEXT_MS = 5 * SECOND;

export const logbookSchema = z.array(
  z.object({
    when: z.number(),
    state: z.string().optional(),
    context_user_id: z.string().nullish(),
    context_entity_id: z.string().nullish(),
    context_source: z.string().nullish(),
  }),
);

export interface Change {
  /** Epoch milliseconds. */
  at: number;
  state: string;
  previous?: string;
  /** Absent when only the mirror knows of it. */
  logged?: true;
  userId?: string | null;
  /** The automation, script or device that HA blames. */
  sourceId?: string | null;
  /** What set an automation off, in HA's words. */
  trigger?: string | null;
  /** Known for the latest change alone: the logbook leaves contexts out. */
  contextId?: string | null;
}

export type Cause =
  | { by: 'hearth'; effect: Effect; through?: Entity }
  | { by: 'automation' | 'script' | 'device'; source?: Entity; trigger?: Entity }
  | { by: 'user'; source?: Entity }
  | { by: 'reconnect' | 'unknown' };

/** The people and devices that a cause points to. */
export function entitiesIn(cause: Cause): Entity[] {
  const entities = ['source' in cause && cause.source, 'trigger' in cause && cause.trigger];
  return entities.flatMap((entity) => entity || []);
}

/** Oldest first. The recorder lags by some seconds, so the mirror supplies the very latest. */
export function changesOf(entity: Entity, logbook: z.infer<typeof logbookSchema>): Change[] {
  const logged = logbook.flatMap(
    ({ when, state, context_user_id, context_entity_id, context_source }): Change[] =>
      state === undefined
        ? []
        : [
            {
              at: when * SECOND,
              state,
              logged: true,
              userId: context_user_id,
              sourceId: context_entity_id,
              trigger: context_source,
            },
          ],
  );
  if (logged.at(-1)?.state !== entity.state) logged.push({ at: entity.changedAt, state: entity.state });
  return logged.map((change, at) => ({
    ...change,
    previous: logged[at - 1]?.state,
    contextId: at === logged.length - 1 ? entity.contextId : undefined,
  }));
}

function explains(effect: Effect, entityId: string, change: Change): boolean {
  const receipt = effect.outcome?.receipts?.find(
    (one) => one.entityId === entityId && (one.status === 'done' || isPending(one)),
  );
  if (!receipt || receipt.before?.state === change.state) return false;
  const leadsThere =
    receipt.after?.state === change.state ||
    services.get(receipt.service)?.through?.includes(change.state) ||
    hasReached({ ...receipt, data: {} }, { state: change.state, attributes: {} });
  const [start, end] = [effect.startedAt.getTime(), (effect.finishedAt ?? effect.startedAt).getTime()];
  if (!leadsThere) return false;
  if (change.contextId && effect.contextIds.includes(change.contextId)) return true;
  if (change.at < start - SKEW_MS || change.at > end + SKEW_MS) return false;
  // Without a context, time must do, unless HA blames something that this call did not set going.
  if (change.sourceId) return effect.steps.some((step) => step.entityId === change.sourceId);
  return Boolean(change.userId) || end - start > CONTEXT_MS;
}

/** `effects` are Hearth's writes to the entity around that time, newest first. */
export function causeOf(home: Home, entity: Entity, change: Change, effects: Effect[]): Cause {
  const effect = effects.find((one) => explains(one, entity.id, change));
  if (effect) {
    const via = effect.steps.find(({ entityId }) => entityId === entity.id)?.via;
    return { by: 'hearth', effect, through: home.entities.get(via ?? '') };
  }
  if (change.sourceId && change.sourceId !== entity.id) {
    const domain = domainOf(change.sourceId);
    return {
      by: runsActions(domain) ? domain : 'device',
      source: home.entities.get(change.sourceId),
      trigger: home.entities.get(/\w+\.\w+/.exec(change.trigger ?? '')?.[0] ?? ''),
    };
  }
  if (change.userId) {
    const source = [...home.entities.values()].find(
      ({ domain, attributes }) => domain === 'person' && attributes.user_id === change.userId,
    );
    return { by: 'user', source };
  }
  return { by: change.previous === 'unavailable' ? 'reconnect' : 'unknown' };
}
