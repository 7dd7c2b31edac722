import { MINUTE, SECOND } from '../../core/clock.ts';
import type { Entity, LiveHome } from '../../core/home.ts';
import { wayIn } from '../../home/policy/classes.ts';
import { conditionsOf, type Trigger, triggersOf } from './triggers.ts';

const READ_MS = 6 * SECOND;
const AT_ONCE = 8;

export interface Known {
  entity: Entity;
  definition: unknown;
  triggers: Trigger[];
  /** The ids that its conditions test. */
  conditions: string[];
}

/** What could be set off by a change to some other entity. */
export interface Listeners {
  automations: Known[];
  /** Locks, covers and lights that are really a switch. */
  wrappers: Known[];
  /** Devices that have a lock, an entrance or an alarm. */
  guardDevices: ReadonlySet<string | null>;
  /** False if HA did not answer in time for some of them. */
  isComplete: boolean;
}

interface Entry {
  /** HA re-creates an entity when its configuration is saved, which moves this. */
  changedAt: number;
  staleAt: number;
  known: Known;
}

/** Keeps the definitions that every call needs, so that switching a lamp costs no request for them. */
export class Definitions {
  private readonly entries = new Map<string, Entry>();
  private index = { revision: -1, ids: [] as string[], guardDevices: new Set<string | null>() };
  private loading: Promise<void> | undefined;

  constructor(private readonly home: LiveHome) {}

  async listeners(): Promise<Listeners> {
    const changed = (): Entity[] =>
      this.listening().filter(({ id, changedAt, domain }) => {
        const entry = this.entries.get(id);
        return !entry || (domain === 'automation' && entry.changedAt !== changedAt);
      });
    // A load that is under way may have begun before the change.
    const deadline = performance.now() + READ_MS / 2;
    while (changed().length > 0 && this.home.connected && performance.now() < deadline)
      await this.load(changed());
    const entities = this.listening();
    const stale = entities.filter(({ id }) => (this.entries.get(id)?.staleAt ?? 0) < performance.now());
    if (stale.length > 0) void this.load(stale);
    const known = entities.map((entity) => ({
      definition: undefined,
      triggers: [],
      conditions: [],
      ...this.entries.get(entity.id)?.known,
      entity,
    }));
    return {
      automations: known.filter(({ entity }) => entity.domain === 'automation' && entity.state !== 'off'),
      wrappers: known.filter(({ entity }) => entity.domain !== 'automation'),
      guardDevices: this.index.guardDevices,
      isComplete: changed().length === 0,
    };
  }

  private listening(): Entity[] {
    const { home } = this;
    if (this.index.revision !== home.revision) {
      const all = [...home.entities.values()];
      const listens = ({ domain, platform }: Entity): boolean =>
        domain === 'automation' || platform === 'switch_as_x';
      const guards = all.filter((entity) => entity.deviceId && wayIn(entity) && !listens(entity));
      const ids = all.filter(listens).map(({ id }) => id);
      this.index = {
        revision: home.revision,
        ids,
        guardDevices: new Set(guards.map(({ deviceId }) => deviceId)),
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
    this.entries.set(entity.id, {
      changedAt: entity.changedAt,
      staleAt: performance.now() + (fresh === undefined ? MINUTE / 2 : 5 * MINUTE),
      known: { entity, definition, triggers: triggersOf(definition), conditions: conditionsOf(definition) },
    });
  }
}
