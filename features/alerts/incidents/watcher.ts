import { Mutex } from 'async-mutex';
import { DAY, MINUTE, SECOND } from '../../../core/clock.ts';
import type { Entity } from '../../../core/home.ts';
import type { Job } from '../../../core/job.ts';
import { Incidents } from '../../../db/incidents.ts';
import type { Host } from '../../host.ts';
import { changeIncident } from './change.ts';
import { afterSighting, afterTime, type Sighting } from './course.ts';
import { hazardOf, isSounding } from './hazards.ts';

const TICK_MS = 500;
/** How often the home is compared with the open incidents, in case a change was missed. */
const SURVEY_MS = 10 * SECOND;
const BLIND_AFTER_MS = 10 * MINUTE;
const HOME = { entityId: 'home_assistant', hazard: 'blind', name: 'Home Assistant' } as const;

/** Every worker runs one. The database decides which of them reports a change. */
export class HazardWatcher implements Job {
  readonly what = 'watch for hazards';
  readonly everyMs = TICK_MS;
  readonly firstAfterMs = 0;
  private readonly sightings: Sighting[] = [];
  private readonly reporting = new Mutex();
  private unsubscribe: (() => void) | undefined;
  private surveyedAt = Number.NEGATIVE_INFINITY;
  private awaySince: number | undefined;

  constructor(private readonly host: Host) {}

  async run(): Promise<void> {
    const { home, storage, clock } = this.host;
    this.unsubscribe ??= home.onChange(({ before, after }) => {
      if (!after || after.state === before?.state || !this.note(after, before)) return;
      // A failure leaves it in the list, for the next tick.
      this.report().catch(() => {});
    });
    this.lookAtConnection();
    if (home.connected && performance.now() - this.surveyedAt > SURVEY_MS) await this.survey();
    await this.report();
    for (const { entityId } of await new Incidents(storage.db).due(clock.now())) {
      await changeIncident(this.host, entityId, (latest) =>
        latest && latest.closedAt === undefined ? afterTime(latest, clock.now()) : undefined,
      );
    }
  }

  async close(): Promise<void> {
    this.unsubscribe?.();
    await this.reporting.waitForUnlock();
  }

  private note(entity: Entity, before?: Entity): boolean {
    const { home } = this.host;
    const hazard = hazardOf(entity, home);
    const sounding = hazard && isSounding(entity);
    if (!hazard || sounding === undefined) return false;
    const { id: entityId, name, areaId, changedAt: stamp } = entity;
    const room = home.areas.get(areaId ?? '')?.name;
    this.sightings.push({ entityId, hazard, name, room, sounding, stamp, follows: before?.changedAt });
    return true;
  }

  private lookAtConnection(): void {
    const { home, clock } = this.host;
    if (home.connected) {
      if (this.awaySince !== undefined) this.surveyedAt = Number.NEGATIVE_INFINITY;
      this.awaySince = undefined;
      return;
    }
    this.awaySince ??= clock.now();
    if (clock.now() - this.awaySince < BLIND_AFTER_MS || this.sightings.length > 0) return;
    this.sightings.push({ ...HOME, sounding: true, stamp: this.awaySince });
  }

  /** Finds what was already on at the start, and what cleared while Hearth was away. */
  private async survey(): Promise<void> {
    const { home, storage, clock } = this.host;
    const open = await new Incidents(storage.db).open();
    this.surveyedAt = performance.now();
    const lasting = open.filter(({ clearedAt }) => clearedAt === undefined);
    const known = new Set(lasting.map(({ entityId }) => entityId));
    for (const entity of home.entities.values()) {
      if (isSounding(entity) !== known.has(entity.id)) this.note(entity);
    }
    for (const { entityId, raisedAt, stamps } of lasting) {
      if (entityId === HOME.entityId) {
        this.sightings.push({ ...HOME, sounding: false, stamp: clock.now(), follows: stamps.at(-1) });
      } else if (!home.entities.has(entityId) && clock.now() - raisedAt > DAY) {
        // A sensor that was removed from Home Assistant will never report that it has cleared.
        await changeIncident(
          this.host,
          entityId,
          (latest) => latest && { incident: { ...latest, closedAt: clock.now() } },
        );
      }
    }
  }

  /** Each leaves the list only once it is stored, so a database outage loses none. */
  private report(): Promise<void> {
    return this.reporting.runExclusive(async () => {
      for (let seen = this.sightings[0]; seen; seen = this.sightings[0]) {
        await this.store(seen);
        this.sightings.shift();
      }
    });
  }

  private store(seen: Sighting): Promise<void> {
    return changeIncident(this.host, seen.entityId, async (latest, store) =>
      (await store.isMuted(seen.entityId)) ? undefined : afterSighting(latest, seen, this.host.clock.now()),
    );
  }
}
