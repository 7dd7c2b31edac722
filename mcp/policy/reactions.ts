import type { Entity, Step } from '../../core/home.ts';
import { isOrHolds } from '../../home/policy/classes.ts';
import { mentionsWayIn } from '../../home/policy/ways-in.ts';
import type { Known, Listeners } from './definitions.ts';
import { type BusEvent, eventsOfStep, hears } from './events.ts';
import { actionsOf, awaitsAnother } from './triggers.ts';
import { type Attention, attentionTo, isHelper, type Watch } from './watch.ts';

/** What an automation, or a waiting script, may do because something else happened. */
export interface Reaction {
  entity: Entity;
  actions: unknown;
  /** A helper exists to set automations off, so all that they do is its doing. Otherwise only the risks count. */
  risksOnly: boolean;
  /**
   * Neither what it waits for nor a word in it points to the change or to a way in. Many blueprints are all
   * templates, and counting those would put every lamp behind an approval.
   */
  isRemote?: boolean;
}

export function reactionsToEvents(events: BusEvent[], { automations, targets }: Listeners): Reaction[] {
  const holds = (id: string, member: string): boolean => isOrHolds(id, { id: member }, targets.home);
  const waits = (watches: Watch[]): boolean =>
    watches.some(({ stored }) => events.some((event) => hears(stored, event, holds)));
  return automations.flatMap(({ entity, definition, triggers, gates }) =>
    [{ watches: triggers, actions: actionsOf(definition) }, ...gates]
      .filter(({ watches }) => waits(watches))
      .map(({ actions }) => ({ entity, actions, risksOnly: true })),
  );
}

/** `isLockingUp` keeps to triggers that name the entity: most automations that unlock first test that it is locked. */
export async function reactionsToStep(
  step: Step,
  changed: Entity,
  listeners: Listeners,
  isLockingUp: boolean,
): Promise<Reaction[]> {
  const attention = async (watches: Watch[], isTrigger: boolean): Promise<Attention[]> =>
    Promise.all(
      watches.map(async (watch) => {
        const found = await attentionTo(changed, watch, listeners.targets);
        return found === 'named' && isTrigger && awaitsAnother(watch.stored, step, changed)
          ? undefined
          : found;
      }),
    );
  const reactionsOf = async ({ entity, definition, triggers, gates }: Known): Promise<Reaction[]> => {
    const actions = actionsOf(definition);
    // One that cannot be read may wait for any helper.
    if (actions === undefined)
      return entity.domain === 'automation' && isHelper(changed) && listeners.isGuarded
        ? [{ entity, actions, risksOnly: true }]
        : [];
    const found = await attention(triggers, true);
    if (found.includes('named')) return [{ entity, actions, risksOnly: !isHelper(changed) }];
    if (isLockingUp) return [];
    const reaction = (some: unknown, seen: Attention[] = []): Reaction[] =>
      seen.some(Boolean)
        ? [
            {
              entity,
              actions: some,
              risksOnly: true,
              isRemote: !seen.includes('named') && !mentionsWayIn(definition),
            },
          ]
        : [];
    // With "ring to open" switched on, anyone can press the doorbell.
    const tested = await Promise.all(gates.map(({ watches }) => attention(watches, false)));
    return [...reaction(actions, found), ...gates.flatMap((gate, at) => reaction(gate.actions, tested[at]))];
  };
  const reactions = (await Promise.all(listeners.automations.map(reactionsOf))).flat();
  return [...reactions, ...reactionsToEvents(eventsOfStep(step, changed), listeners)];
}
