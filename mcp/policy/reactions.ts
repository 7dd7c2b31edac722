import type { Entity, Home, Step } from '../../core/home.ts';
import { isOrHolds } from '../../home/policy/classes.ts';
import type { Known, Listeners } from './definitions.ts';
import { type BusEvent, eventsOfStep, hears, waitsForEvents } from './events.ts';
import { actionsOf, awaitsAnother } from './triggers.ts';
import { integrationOf, isDerived, isHelper, sharesTraffic, type Watch, watchedBy } from './watch.ts';

/** The actions of an automation or a script that hang on some triggers or tests. */
export interface Branch {
  id: string;
  owner: Known;
  /** Undefined if they cannot be read. */
  actions: unknown;
}

/** A branch that may run because something else happened. */
export interface Reaction {
  branch: Branch;
  /** A helper exists to set automations off, so all that they do is its doing. Otherwise only the risks count. */
  risksOnly: boolean;
  /**
   * Neither what it waits for nor a word in it points to the change or to a way in. Many blueprints are all
   * templates, and counting those would put every lamp behind an approval.
   */
  isRemote?: boolean;
}

/** Reactions that many changes have in common. One ruling need go through each crowd only once. */
export interface Crowd {
  id: string;
  reactions(): Reaction[];
}

interface Watcher {
  branch: Branch;
  watch: Watch;
  isTrigger: boolean;
}

/** Which automations look at what, indexed so that a change finds its own without asking the rest. */
export class Reactions {
  /** By entity id, or by `domain:`, `device:` or `integration:` and a name; or under `anything`, `helpers` or `events`. */
  private readonly watchers = new Map<string, Watcher[]>();
  private readonly unreadable: Branch[] = [];

  private constructor(private readonly home: Home) {}

  static async of({ automations, targets, isGuarded }: Listeners): Promise<Reactions> {
    const reactions = new Reactions(targets.home);
    const watchers = automations.flatMap((owner) => {
      const whole = { id: owner.entity.id, owner, actions: actionsOf(owner.definition) };
      if (whole.actions === undefined && owner.entity.domain === 'automation' && isGuarded)
        reactions.unreadable.push(whole);
      // With "ring to open" switched on, anyone can press the doorbell. So tests count too.
      const tests = owner.gates.flatMap(({ watches, actions }, at) =>
        watches.map((watch) => ({
          branch: { id: `${whole.id} ${at}`, owner, actions },
          watch,
          isTrigger: false,
        })),
      );
      return [...owner.triggers.map((watch) => ({ branch: whole, watch, isTrigger: true })), ...tests];
    });
    const watched = await Promise.all(watchers.map(({ watch }) => watchedBy(watch, targets)));
    for (const [at, watcher] of watchers.entries())
      reactions.index(watcher, watched[at]?.entities ?? [], watched[at]?.isOpen);
    return reactions;
  }

  toEvents(events: BusEvent[]): Reaction[] {
    const holds = (id: string, member: string): boolean => isOrHolds(id, { id: member }, this.home);
    return this.under('events')
      .filter(({ watch }) => events.some((event) => hears(watch.stored, event, holds)))
      .map(({ branch }) => ({ branch, risksOnly: true }));
  }

  /** `isLockingUp` keeps to triggers that name the entity: most automations that unlock first test that it is locked. */
  toStep(step: Step, changed: Entity, isLockingUp: boolean): Reaction[] {
    const named = this.under(changed.id)
      .filter(({ watch, isTrigger }) =>
        isTrigger ? !awaitsAnother(watch.stored, step, changed) : !isLockingUp,
      )
      .map(({ branch, isTrigger }) => ({ branch, risksOnly: !(isTrigger && isHelper(changed)) }));
    return [...named, ...this.toEvents(eventsOfStep(step, changed))];
  }

  /** Those that look at something which the entity could move, such as its power sensor, or at who knows what. */
  possibly(changed: Entity): Crowd[] {
    const remote = ({ branch }: Watcher): Reaction => ({
      branch,
      risksOnly: true,
      isRemote: !branch.owner.mentionsWayIn,
    });
    const keys = ['anything', `domain:${changed.domain}`, `device:${changed.deviceId}`];
    const crowds = [...keys, ...(isHelper(changed) ? ['helpers'] : [])]
      .filter((key) => this.watchers.has(key))
      .map((key) => ({ id: key, reactions: () => this.under(key).map(remote) }));
    const sharing = this.under(`integration:${changed.platform}`).filter(({ watch }) =>
      sharesTraffic(watch, changed, this.home),
    );
    if (sharing.length > 0)
      crowds.push({ id: `traffic:${changed.id}`, reactions: () => sharing.map(remote) });
    if (isHelper(changed))
      crowds.push({
        id: 'unreadable',
        reactions: () => this.unreadable.map((branch) => ({ branch, risksOnly: true })),
      });
    return crowds;
  }

  private index(watcher: Watcher, entities: Entity[], isOpen = false): void {
    const { watch } = watcher;
    const integration = integrationOf(watch);
    const sensors = entities.filter(({ domain, deviceId }) => domain.endsWith('sensor') && deviceId);
    const keys = [
      ...entities.map(({ id }) => id),
      ...sensors.map(({ deviceId }) => `device:${deviceId}`),
      ...watch.domains.map((domain) => `domain:${domain}`),
      integration && `integration:${integration}`,
      entities.some(isDerived) && 'helpers',
      waitsForEvents(watch.stored) && 'events',
      isOpen && 'anything',
    ];
    for (const key of new Set(keys)) {
      if (!key) continue;
      const others = this.under(key);
      others.push(watcher);
      this.watchers.set(key, others);
    }
  }

  private under(key: string): Watcher[] {
    return this.watchers.get(key) ?? [];
  }
}
