import { MINUTE, SECOND } from '../../core/clock.ts';
import type { Entity, LiveHome, StateChange } from '../../core/home.ts';
import { runsActions } from '../../home/automations.ts';
import { membersOf, wayIn } from '../../home/policy/classes.ts';
import { mentionsWayIn } from '../../home/policy/ways-in.ts';
import { Targets } from './targets.ts';
import { type Gate, gatesOf, triggersOf } from './triggers.ts';
import type { Watch } from './watch.ts';

const READ_MS = 6 * SECOND;
const AT_ONCE = 8;

export interface Known {
  entity: Entity;
  definition: unknown;
  triggers: Watch[];
  gates: Gate[];
  /** Some text in it speaks of a door, a gate or a lock. */
  mentionsWayIn: boolean;
}

/** What could be set off by a change to some other entity. */
export interface Listeners {
  /** Automations that are on, and scripts, which an automation may run or which may be waiting. */
  automations: Known[];
  /** Locks, covers and lights that are really a switch. */
  wrappers: Known[];
  /** Devices that have a lock, an entrance or an alarm. */
  guardDevices: ReadonlySet<string | null>;
  /** Whether the home has any lock, entrance or alarm. */
  isGuarded: boolean;
  /** Remembers what their targets mean. */
  targets: Targets;
  /** False if HA did not answer in time for some of them. */
  isComplete: boolean;
}

interface Entry {
  /** HA re-creates an entity when its configuration is saved, which moves this. */
  changedAt: number;
  staleAt: number;
  known: Known;
}

/** An automation's attributes change whenever it runs, and a wrapper's state with its switch. Neither matters. */
function isSameListener(now: Entity, was: Entity | undefined): boolean {
  if (now.id !== was?.id) return false;
  return !runsActions(now.domain) || (now.state === was.state && now.changedAt === was.changedAt);
}

/** Keeps the definitions that every call needs, so that switching a lamp costs no request for them. */
export class Definitions {
  private readonly entries = new Map<string, Entry>();
  private index = {
    revision: -1,
    ids: [] as string[],
    guardDevices: new Set<string | null>(),
    isGuarded: false,
  };
  private resolved: { targets: Targets; revision: number; staleAt: number } | undefined;
  private loading: Promise<void> | undefined;
  private kept: { listeners: Listeners; entities: Entity[]; failures: number } | undefined;

  constructor(private readonly home: LiveHome) {}

  /** The same object for as long as nothing in it has changed, so that what is worked out from it can be kept. */
  async listeners(): Promise<Listeners> {
    const changed = (): Entity[] =>
      this.listening().filter(({ id, changedAt, domain }) => {
        const entry = this.entries.get(id);
        return !entry || (runsActions(domain) && entry.changedAt !== changedAt);
      });
    // A load that is under way may have begun before the change.
    const deadline = performance.now() + READ_MS / 2;
    while (changed().length > 0 && this.home.connected && performance.now() < deadline)
      await this.load(changed());
    const entities = this.listening();
    const now = performance.now();
    const stale = entities.filter(({ id }) => (this.entries.get(id)?.staleAt ?? 0) < now);
    if (stale.length > 0) void this.load(stale);
    const targets = this.targets();
    const { kept } = this;
    if (
      kept?.listeners.targets === targets &&
      kept.failures === targets.failures &&
      entities.every((entity, at) => isSameListener(entity, kept.entities[at]))
    )
      return kept.listeners;
    const listeners = this.gather(entities, targets, changed().length === 0);
    this.kept = { listeners, entities, failures: targets.failures };
    return listeners;
  }

  /** What a group holds can change without a new revision. */
  noteChange({ before, after }: StateChange): void {
    if (before && after && membersOf(before).join() !== membersOf(after).join()) this.kept = undefined;
  }

  private gather(entities: Entity[], targets: Targets, isComplete: boolean): Listeners {
    const known = entities.map((entity) => ({
      definition: undefined,
      triggers: [],
      gates: [],
      mentionsWayIn: false,
      ...this.entries.get(entity.id)?.known,
      entity,
    }));
    return {
      automations: known.filter(
        ({ entity }) =>
          entity.domain === 'script' ||
          (entity.domain === 'automation' && !['off', 'unavailable'].includes(entity.state)),
      ),
      wrappers: known.filter(({ entity }) => !runsActions(entity.domain)),
      guardDevices: this.index.guardDevices,
      isGuarded: this.index.isGuarded,
      targets,
      isComplete,
    };
  }

  /** Hiding an entity changes what an area means without a new revision, so the answers also age. */
  private targets(): Targets {
    const { revision } = this.home;
    if (this.resolved?.revision !== revision || this.resolved.staleAt < performance.now())
      this.resolved = { targets: new Targets(this.home), revision, staleAt: performance.now() + 5 * MINUTE };
    return this.resolved.targets;
  }

  private listening(): Entity[] {
    const { home } = this;
    if (this.index.revision !== home.revision) {
      const all = [...home.entities.values()];
      const listens = ({ domain, platform }: Entity): boolean =>
        runsActions(domain) || platform === 'switch_as_x';
      const guards = all.filter((entity) => entity.deviceId && wayIn(entity) && !listens(entity));
      const ids = all.filter(listens).map(({ id }) => id);
      this.index = {
        revision: home.revision,
        ids,
        guardDevices: new Set(guards.map(({ deviceId }) => deviceId)),
        isGuarded: all.some(wayIn),
      };
      for (const [id, entry] of this.entries) {
        if (!home.entities.has(id)) this.entries.delete(id);
        else entry.staleAt = 0;
      }
    }
    return this.index.ids.flatMap((id) => home.entities.get(id) ?? []);
  }

  private load(entities: Entity[]): Promise<void> {
    if (this.loading) return this.loading;
    const signal = AbortSignal.timeout(READ_MS);
    const waiting = entities.values();
    const readers = Array.from({ length: AT_ONCE }, async () => {
      for (const entity of waiting) if (!signal.aborted) await this.read(entity, signal);
    });
    this.loading = Promise.all(readers).then(() => {
      this.loading = undefined;
    });
    return this.loading;
  }

  private async read(entity: Entity, signal: AbortSignal): Promise<void> {
    const answer = await this.home.definition(entity.id, signal).then(
      (fresh) => ({ fresh }),
      () => undefined,
    );
    if (!answer) return;
    const { fresh } = answer;
    // A failed read must not make Hearth forget that an automation unlocks a door.
    const definition = fresh ?? this.entries.get(entity.id)?.known.definition;
    this.kept = undefined;
    this.entries.set(entity.id, {
      changedAt: entity.changedAt,
      staleAt: performance.now() + (fresh === undefined ? MINUTE / 2 : 5 * MINUTE),
      known: {
        entity,
        definition,
        triggers: triggersOf(definition),
        gates: gatesOf(definition),
        mentionsWayIn: mentionsWayIn(definition),
      },
    });
  }
}
