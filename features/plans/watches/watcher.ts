import { type Clock, SECOND } from '../../../core/clock.ts';
import type { Entity, LiveHome } from '../../../core/home.ts';
import type { Bus } from '../../../db/bus.ts';
import type { Plan, WatchTrigger } from '../../../db/plan.ts';
import { PLANS_TABLE, type Plans, type StoredPlan } from '../../../db/plans.ts';
import { type Condition, evaluate, passesSteadily, type Truth, testsIn } from '../../../home/conditions.ts';
import { afterSighting, isEvent, isListening, lastEventOf, type Sighting } from './progress.ts';

/** In case a hint on the bus was lost. */
const RELOAD_MS = 15 * SECOND;

type Watch = Plan & { trigger: WatchTrigger };

/** One of a watch's conditions, and what this worker last saw of it. */
interface WatchedPart {
  watch: Watch;
  part: number;
  condition: Condition;
  passing?: boolean;
  at: number;
}

/** Compares the mirror's changes with the stored watches. A change costs only as much as its own entity's watches. */
export class Watcher {
  private readonly byWatch = new Map<string, WatchedPart[]>();
  private readonly byEntity = new Map<string, Set<WatchedPart>>();
  private readonly sightings: (Sighting & { watch: Watch })[] = [];
  private loadedAt = Number.NEGATIVE_INFINITY;
  private readonly subscriptions: (() => void)[];

  constructor(
    private readonly plans: Plans,
    private readonly home: LiveHome,
    bus: Bus,
    private readonly clock: Clock,
  ) {
    this.subscriptions = [
      home.onChange(({ after }) => {
        if (after) for (const watched of this.byEntity.get(after.id) ?? []) this.look(watched, after);
      }),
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
      if (await this.store(seen)) this.sightings.shift();
    }
    return true;
  }

  close(): void {
    for (const unsubscribe of this.subscriptions) unsubscribe();
  }

  /** False if another worker wrote in between. */
  private async store({ watch, ...sighting }: Sighting & { watch: Watch }): Promise<boolean> {
    const [stored] = await this.plans.some([watch.id]);
    const next = stored && afterSighting(watch, stored, sighting, this.clock.now());
    return !next || this.plans.advance(watch.id, next, stored);
  }

  /** A watch never changes, so only new ones are read. */
  private async load(): Promise<void> {
    const before = this.loadedAt;
    this.loadedAt = performance.now();
    try {
      const ids = new Set(await this.plans.watchIds());
      const fresh = [...ids].filter((id) => !this.byWatch.has(id));
      for (const stored of fresh.length > 0 ? await this.plans.some(fresh) : []) this.add(stored);
      for (const id of this.byWatch.keys()) if (!ids.has(id)) this.remove(id);
    } catch (error) {
      this.loadedAt = before;
      throw error;
    }
  }

  private add({ plan, seen }: StoredPlan): void {
    const { trigger } = plan;
    if (trigger.kind !== 'state' || this.byWatch.has(plan.id)) return;
    const watch = { ...plan, trigger };
    const parts = trigger.anyOf.map(
      (condition, part): WatchedPart => ({
        watch,
        part,
        condition,
        passing: seen[part]?.passing,
        at: seen[part]?.at ?? 0,
      }),
    );
    this.byWatch.set(plan.id, parts);
    for (const watched of parts) {
      const ids = testsIn(watched.condition).map(({ entityId }) => entityId);
      for (const id of ids) this.byEntity.set(id, (this.byEntity.get(id) ?? new Set()).add(watched));
      const [latest] = ids
        .flatMap((id) => this.home.entities.get(id) ?? [])
        .sort((a, b) => b.updatedAt - a.updatedAt);
      if (latest) this.look(watched, latest);
    }
  }

  private remove(id: string): void {
    for (const watched of this.byWatch.get(id) ?? [])
      for (const { entityId } of testsIn(watched.condition)) this.byEntity.get(entityId)?.delete(watched);
    this.byWatch.delete(id);
  }

  private look(watched: WatchedPart, entity: Entity): void {
    const { watch, part, condition } = watched;
    const at = isEvent(condition) ? lastEventOf(entity) : entity.updatedAt;
    const passing = this.passes(watched, entity);
    const isNews = isEvent(condition) ? passing && at > watched.at : passing !== watched.passing;
    if (passing === undefined || !isNews) return;
    Object.assign(watched, { passing, at });
    this.sightings.push({
      watch,
      part,
      passing,
      at,
      counts: isListening(watch, this.home, this.clock.now()),
    });
  }

  private passes({ watch, condition }: WatchedPart, entity: Entity): Truth {
    if (isEvent(condition)) return condition.is?.includes(String(entity.attributes.event_type)) ?? true;
    // A test that must hold has to hold throughout, so it gets no margin.
    if (watch.trigger.holdSeconds === 0 && 'entityId' in condition) return passesSteadily(condition, entity);
    // What a reconnect reports is up to date, though the mirror is not yet marked as connected.
    const { entities, timeZone } = this.home;
    return evaluate(condition, { home: { entities, timeZone, connected: true }, now: this.clock.now() });
  }
}
