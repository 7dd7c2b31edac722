import { isDeepStrictEqual } from 'node:util';
import type { Entity, Home, StateChange } from '../../../core/home.ts';
import type { Logger } from '../../../core/logger.ts';
import { emptyRegistries, type Registries } from './registries.ts';
import { applyDifference, registrationOf, type StatesEvent } from './states.ts';

/**
 * The home's data, updated in place: the library's own collection copies every entity on each change.
 */
export class Replica implements Home {
  connected = false;
  revision = 0;
  readonly entities = new Map<string, Entity>();
  protected registries = emptyRegistries();
  private readonly listeners = new Set<(change: StateChange) => void>();

  constructor(protected readonly log: Logger) {}

  get language(): string | undefined {
    return this.registries.language;
  }

  get timeZone(): string {
    return this.registries.timeZone;
  }

  get temperatureUnit(): string {
    return this.registries.temperatureUnit;
  }

  get areas(): Home['areas'] {
    return this.registries.areas;
  }

  get floors(): Home['floors'] {
    return this.registries.floors;
  }

  get devices(): Home['devices'] {
    return this.registries.devices;
  }

  get labels(): Home['labels'] {
    return this.registries.labels;
  }

  get services(): Home['services'] {
    return this.registries.services;
  }

  onChange(listener: (change: StateChange) => void): () => void {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }

  protected setRegistries(registries: Registries): void {
    if (isDeepStrictEqual(registries, this.registries)) return;
    this.registries = registries;
    for (const [id, entity] of this.entities)
      this.entities.set(id, { ...entity, ...registrationOf(id, registries) });
    this.revision++;
  }

  /** Takes a whole snapshot, and reports only what differs from the last one seen. */
  protected replaceStates({ a: snapshot = {} }: StatesEvent): void {
    this.applyStates({ a: snapshot, r: [...this.entities.keys()].filter((id) => !(id in snapshot)) });
  }

  protected applyStates({ a = {}, c = {}, r = [] }: StatesEvent): void {
    const changes = [
      ...Object.entries(a).map(([id, state]) =>
        this.put(id, applyDifference(id, undefined, { '+': state }, this.registries)),
      ),
      ...Object.entries(c).map(([id, difference]) =>
        this.put(id, applyDifference(id, this.entities.get(id), difference, this.registries)),
      ),
      ...r.map((id) => this.put(id, undefined)),
    ];
    // Only now, so that a listener that looks at other entities sees them all up to date.
    for (const change of changes) {
      const { before, after } = change;
      if (before?.state !== after?.state || !isDeepStrictEqual(before?.attributes, after?.attributes))
        this.announce(change);
    }
  }

  private put(id: string, after: Entity | undefined): StateChange {
    const before = this.entities.get(id);
    if (after) this.entities.set(id, after);
    else this.entities.delete(id);
    if (identityOf(before) !== identityOf(after)) this.revision++;
    return { before, after };
  }

  private announce(change: StateChange): void {
    for (const listener of this.listeners) {
      try {
        listener(change);
      } catch (err) {
        this.log.error({ err }, 'a listener to the home failed');
      }
    }
  }
}

function identityOf(entity: Entity | undefined): string | undefined {
  return entity && [entity.name, entity.deviceClass, entity.attributes.unit_of_measurement].join('\n');
}
