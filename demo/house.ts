import { EventEmitter } from 'node:events';
import { isDeepStrictEqual } from 'node:util';
import type { Clock } from '../core/clock.ts';
import { newId } from '../core/ids.ts';
import { domainOf } from '../home/actions/services.ts';
import type { EntitySpec, HomeFile } from './home-file.ts';

export type Attributes = Record<string, unknown>;

/** Home Assistant's context, with what its logbook knows about it. */
export interface Cause {
  id: string;
  userId?: string;
  /** The automation or script that is running. */
  entityId?: string;
  service?: string;
}

export interface State {
  id: string;
  state: string;
  attributes: Attributes;
  changedAt: number;
  updatedAt: number;
  cause: Cause;
}

export interface Patch {
  state?: string;
  /** Merged. `undefined` removes an attribute. */
  attributes?: Attributes;
}

export interface TodoItem {
  uid: string;
  summary: string;
  status: string;
  due?: string;
  description?: string;
}

export interface CalendarEvent {
  summary: string;
  /** A date for a whole day, else a date and time. */
  start: string;
  end: string;
  description?: string;
  location?: string;
}

/** An error as Home Assistant's API reports it. */
export class ApiError extends Error {
  constructor(
    readonly code: string,
    message: string,
    /** Its `translation_key`. */
    readonly reason?: string,
  ) {
    super(message);
  }
}

/** What a home's file may leave unsaid. */
const USUAL: Record<string, Attributes> = { calendar: { supported_features: 1 } };

interface Events {
  state: [before: State | undefined, after: State | undefined];
  registry: [];
  /** Someone fired an event of their own. */
  event: [type: string, event: Attributes];
  /** A list or calendar was rewritten. */
  items: [id: string];
}

/** The simulated home's states and registries. */
export class House extends EventEmitter<Events> {
  readonly states = new Map<string, State>();
  readonly registry = new Map<string, EntitySpec>();
  readonly lists = new Map<string, TodoItem[]>();
  readonly calendars = new Map<string, CalendarEvent[]>();
  /** The automations that were saved through the editor. */
  readonly authored = new Set<string>();
  /** Locks that jam instead of moving. */
  readonly jamming = new Set<string>();
  /** How long covers and valves take to move. */
  travelMs = 0;
  private readonly journeys = new Map<string, NodeJS.Timeout>();

  constructor(
    readonly file: HomeFile,
    readonly clock: Clock,
    readonly timeZone: string,
  ) {
    super();
    this.setMaxListeners(0);
    this.reset();
  }

  fire(event_type: string, data: Attributes): void {
    const time_fired = new Date(this.clock.now()).toISOString();
    this.emit('event', event_type, { event_type, data, time_fired, context: { id: newId() } });
  }

  get temperatureUnit(): string {
    const isFahrenheit = ({ attributes }: EntitySpec): boolean => Number(attributes.current_temperature) > 45;
    const thermostats = this.file.entities.filter(({ entity_id }) => domainOf(entity_id) === 'climate');
    return this.file.temperature_unit ?? (thermostats.some(isFahrenheit) ? '°F' : '°C');
  }

  /** The entity's own settings in the registry. A vacuum knows every area unless its file says otherwise. */
  optionsOf(id: string): Attributes {
    const everywhere = () => ({
      area_mapping: Object.fromEntries(this.file.areas.map((area) => [area.id, [area.id]])),
    });
    return this.registry.get(id)?.options ?? (domainOf(id) === 'vacuum' ? everywhere() : {});
  }

  /** Returns to the home as its file describes it. */
  reset(): void {
    this.halt();
    this.jamming.clear();
    this.authored.clear();
    this.travelMs = 0;
    const wanted = new Set(this.file.entities.map(({ entity_id }) => entity_id));
    for (const id of this.states.keys()) if (!wanted.has(id)) this.remove(id);
    const altered = this.file.entities.some((spec) => this.registry.get(spec.entity_id) !== spec);
    for (const spec of this.file.entities) this.install(spec);
    if (altered) this.emit('registry');
  }

  add(spec: EntitySpec): void {
    this.install(spec);
    this.emit('registry');
  }

  remove(id: string): void {
    const before = this.states.get(id);
    this.states.delete(id);
    this.registry.delete(id);
    this.authored.delete(id);
    if (before) this.emit('state', before, undefined);
    this.emit('registry');
  }

  patch(id: string, patch: Patch, cause?: Cause): State {
    const before = this.states.get(id);
    const merged = Object.entries({ ...before?.attributes, ...patch.attributes });
    const attributes = Object.fromEntries(merged.filter(([, value]) => value !== undefined));
    return this.write(id, patch.state ?? before?.state ?? 'unknown', attributes, cause);
  }

  /** Replaces a state. As in Home Assistant, writing what is already there changes nothing. */
  write(id: string, state: string, given: Attributes, cause: Cause = { id: newId() }): State {
    const { todo_items, events, ...attributes } = given;
    if (Array.isArray(events)) this.calendars.set(id, [...events]);
    if (Array.isArray(todo_items)) {
      const items = todo_items.map((item) => ({ uid: newId(), status: 'needs_action', ...item }));
      this.lists.set(id, items);
    }
    if (events || todo_items) this.emit('items', id);
    const before = this.states.get(id);
    if (before?.state === state && isDeepStrictEqual(before.attributes, attributes)) return before;
    const updatedAt = this.clock.now();
    const changedAt = before?.state === state ? before.changedAt : updatedAt;
    const after = { id, state, attributes, changedAt, updatedAt, cause };
    this.states.set(id, after);
    this.emit('state', before, after);
    return after;
  }

  /** Shows `moving` for the travel time, then arrives. */
  travel(id: string, moving: string, arrival: Patch, cause: Cause): void {
    clearTimeout(this.journeys.get(id));
    this.patch(id, this.travelMs > 0 ? { state: moving } : arrival, cause);
    if (this.travelMs === 0) return;
    const arrive = (): unknown => this.states.get(id)?.state === moving && this.patch(id, arrival, cause);
    this.journeys.set(id, setTimeout(arrive, this.travelMs));
  }

  /** Stops whatever is moving. */
  halt(): void {
    for (const journey of this.journeys.values()) clearTimeout(journey);
    this.journeys.clear();
  }

  private install(spec: EntitySpec): void {
    this.registry.set(spec.entity_id, spec);
    this.lists.delete(spec.entity_id);
    this.calendars.delete(spec.entity_id);
    this.write(spec.entity_id, spec.state, {
      friendly_name: spec.name,
      ...USUAL[domainOf(spec.entity_id)],
      ...spec.attributes,
    });
  }
}
