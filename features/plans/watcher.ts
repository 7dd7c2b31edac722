import { type Clock, SECOND } from '../../core/clock.ts';
import type { Entity, LiveHome } from '../../core/home.ts';
import type { Bus } from '../../db/bus.ts';
import type {} from '../../db/plan.ts';
import { PLANS_TABLE, type Plans } from '../../db/plans.ts';
import type { StateTest } from '../../home/conditions.ts';
import { passes, passesSteadily } from '../../home/conditions.ts';

/** In case a hint on the bus was lost. */
const RELOAD_MS = 15 * SECOND;

interface Watch {
  id: string;
  test: StateTest;
  holdMs: number;
  /** What this worker last reported. */
  passing?: boolean;
}

/** Compares the mirror's changes with the stored watches. It polls neither Home Assistant nor a model. */
export class Watcher {
  private byEntity = new Map<string, Watch[]>();
  private readonly sightings: { id: string; passing: boolean; at: number; holdMs: number }[] = [];
  private loadedAt = Number.NEGATIVE_INFINITY;
  private readonly subscriptions: (() => void)[];

  constructor(
    private readonly plans: Plans,
    private readonly home: LiveHome,
    bus: Bus,
    private readonly clock: Clock,
  ) {
    this.subscriptions = [
      home.onChange(({ after }) => this.look(after)),
      bus.subscribe('changed', ({ table }) => {
        if (table === PLANS_TABLE) this.loadedAt = Number.NEGATIVE_INFINITY;
      }),
    ];
  }

  /** Stores what it has seen. False while it cannot see the home. */
  async report(): Promise<boolean> {
    if (!this.home.connected) return false;
    if (performance.now() - this.loadedAt > RELOAD_MS) await this.load();
    // Each leaves the list only once it is stored, so a database outage loses none.
    for (let seen = this.sightings[0]; seen; seen = this.sightings[0]) {
      await this.plans.observe(seen.id, seen, this.clock.now());
      this.sightings.shift();
    }
    return true;
  }

  close(): void {
    for (const unsubscribe of this.subscriptions) unsubscribe();
  }

  private async load(): Promise<void> {
    const before = this.loadedAt;
    this.loadedAt = performance.now();
    const stored = await this.plans.watches().catch((error) => {
      this.loadedAt = before;
      throw error;
    });
    const known = new Map([...this.byEntity.values()].flat().map((watch) => [watch.id, watch]));
    this.byEntity = new Map();
    for (const { id, trigger } of stored) {
      if (trigger.kind !== 'state') continue;
      const { test, holdSeconds } = trigger;
      const watch = known.get(id) ?? { id, test, holdMs: holdSeconds * SECOND };
      this.byEntity.set(test.entityId, [...(this.byEntity.get(test.entityId) ?? []), watch]);
    }
    for (const entityId of this.byEntity.keys()) this.look(this.home.entities.get(entityId));
  }

  private look(entity: Entity | undefined): void {
    if (!entity) return;
    for (const watch of this.byEntity.get(entity.id) ?? []) {
      // A test that must hold has to hold throughout, so it gets no margin.
      const passing = (watch.holdMs > 0 ? passes : passesSteadily)(watch.test, entity);
      if (passing === undefined || passing === watch.passing) continue;
      watch.passing = passing;
      this.sightings.push({ id: watch.id, passing, at: entity.updatedAt, holdMs: watch.holdMs });
    }
  }
}
