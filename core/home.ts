export interface Entity {
  id: string;
  domain: string;
  name: string;
  aliases: string[];
  /** `unavailable` and `unknown` mean neither off nor zero. */
  state: string;
  /** As HA reports them, less access tokens and picture URLs. */
  attributes: Record<string, unknown>;
  deviceClass: string | null;
  /** The entity's own, else its device's, else its parent device's. */
  areaId: string | null;
  deviceId: string | null;
  /** Label ids: the entity's own, its device's and its area's. */
  labels: string[];
  /** The integration, such as `group` or `switch_as_x`. */
  platform: string | null;
  category: 'config' | 'diagnostic' | null;
  /** What its kind keeps of its options in HA's registry, such as whether it has a default code. Never the code. */
  setup?: Record<string, unknown>;
  /** Exposed to Assist. The others exist only so that indirect routes can be judged. */
  exposed: boolean;
  /** Epoch milliseconds. */
  changedAt: number;
  updatedAt: number;
  /** Of the last change. */
  contextId: string | null;
}

export interface Named {
  id: string;
  name: string;
  aliases: string[];
}

export interface Area extends Named {
  /** By `temperature` and `humidity`, the sensor that the household chose for the room. */
  sensors?: Record<string, string | undefined>;
  floorId: string | null;
}

export interface Floor extends Named {
  level: number | null;
}

export interface Device extends Named {
  areaId: string | null;
  manufacturer: string | null;
  model: string | null;
}

export interface ServiceInfo {
  fields: Record<string, unknown>;
  response?: { optional: boolean };
}

/** The home as it is now. Reading it never waits. */
export interface Home {
  /** False while HA cannot be reached: states are then as last seen. */
  readonly connected: boolean;
  /** Grows when an entity, name, alias, place, exposure or service changes, and not when a state does. */
  readonly revision: number;
  readonly timeZone: string;
  /** As Home Assistant tags it, such as `pt-BR`. Absent until it has been reached. */
  readonly language?: string;
  readonly temperatureUnit: string;
  readonly entities: ReadonlyMap<string, Entity>;
  readonly areas: ReadonlyMap<string, Area>;
  readonly floors: ReadonlyMap<string, Floor>;
  readonly devices: ReadonlyMap<string, Device>;
  readonly labels: ReadonlyMap<string, Named>;
  /** By `domain.service`. */
  readonly services: ReadonlyMap<string, ServiceInfo>;
}

export interface StateChange {
  before: Entity | undefined;
  after: Entity | undefined;
}

/** The mirror of a running Home Assistant. */
export interface LiveHome extends Home {
  /** Resolves true once connected and loaded, false if that takes longer than `ms`. */
  ready(ms: number): Promise<boolean>;
  /** Also reports, after a reconnect, what changed meanwhile. Returns the way to unsubscribe. */
  onChange(listener: (change: StateChange) => void): () => void;
  /** The stored configuration of a scene, script or automation; undefined if it cannot be read. */
  definition(entityId: string, signal: AbortSignal): Promise<unknown>;
  /** The ids that HA takes a stored target to mean. Actions pass over settings and diagnostics; some triggers do not. */
  resolveTarget(target: object, use: 'action' | 'trigger', signal: AbortSignal): Promise<string[]>;
}

/** Whether a person may know that an entity exists and what it reads. False for the unexposed. */
export interface Sight {
  (entity: Entity): boolean;
  /** Their own `person`. A condition may test its state, even if they may read no locations. */
  self?(): Entity | undefined;
}

/** One service on one entity, with absolute values: no toggle, no relative change, no hidden target. */
export interface Step {
  entityId: string;
  /** `domain.service` */
  service: string;
  data: Record<string, unknown>;
  /** The scene, script or group that takes this step. Such a step is authorised and read back, not sent. */
  via?: string;
}
