import type { MessageBase } from 'home-assistant-js-websocket';
import type { Area, Device, Entity, Floor, Named, ServiceInfo } from '../../../core/home.ts';
import { domainOf } from '../../../home/actions/services.ts';
import { kindOf } from '../../../home/kinds/index.ts';
import { HomeError } from './session.ts';

type Send = <T>(message: MessageBase) => Promise<T>;

/** What the registries add to an entity's state. */
export type Registration = Pick<
  Entity,
  'aliases' | 'areaId' | 'deviceId' | 'labels' | 'platform' | 'category' | 'setup'
>;

export interface Registries {
  timeZone: string;
  language?: string;
  temperatureUnit: string;
  areas: Map<string, Area>;
  floors: Map<string, Floor>;
  devices: Map<string, Device>;
  labels: Map<string, Named>;
  services: Map<string, ServiceInfo>;
  entities: Map<string, Registration>;
  exposed: Set<string>;
  isAdmin: boolean;
}

interface Config {
  state: string;
  time_zone: string;
  language?: string;
  unit_system: { temperature: string };
}

interface Row {
  name: string | null;
  aliases?: (string | null)[];
  labels?: string[];
}

type AreaRow = Row & { area_id: string; floor_id: string | null } & Partial<
    Record<'temperature_entity_id' | 'humidity_entity_id', string | null>
  >;
type FloorRow = Row & { floor_id: string; level: number | null };
type DeviceRow = Row & { id: string } & Partial<
    Record<'name_by_user' | 'area_id' | 'parent_device_id' | 'manufacturer' | 'model', string | null>
  >;

interface DisplayList {
  entity_categories: Record<number, Entity['category']>;
  entities: { ei: string; pl?: string; ai?: string; di?: string; lb?: string[]; ec?: number }[];
}

export type Entries = Record<
  string,
  (Row & { options?: Record<string, Record<string, unknown> | undefined> }) | null
>;

export function emptyRegistries(): Registries {
  return {
    timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone,
    temperatureUnit: '°C',
    areas: new Map(),
    floors: new Map(),
    devices: new Map(),
    labels: new Map(),
    services: new Map(),
    entities: new Map(),
    exposed: new Set(),
    isAdmin: true,
  };
}

export async function loadRegistries(send: Send): Promise<Registries> {
  const config = await send<Config>({ type: 'get_config' });
  // Until it runs, most entities are missing, and would look as if they had been removed.
  if (config.state !== 'RUNNING') throw new HomeError('offline', 'it is starting or stopping');
  const [user, areas, floors, labels, devices, display, services] = await Promise.all([
    send<{ is_admin: boolean }>({ type: 'auth/current_user' }),
    send<AreaRow[]>({ type: 'config/area_registry/list' }),
    send<FloorRow[]>({ type: 'config/floor_registry/list' }),
    send<(Row & { label_id: string })[]>({ type: 'config/label_registry/list' }),
    send<DeviceRow[]>({ type: 'config/device_registry/list' }),
    send<DisplayList>({ type: 'config/entity_registry/list_for_display' }),
    send<Record<string, Record<string, ServiceInfo>>>({ type: 'get_services' }),
  ]);
  const entity_ids = display.entities.map(({ ei }) => ei);
  const entries = await send<Entries>({ type: 'config/entity_registry/get_entries', entity_ids });
  const placed = byId(devicesOf(devices));
  const labelsOf = new Map([
    ...areas.map((row) => [`area:${row.area_id}`, row.labels] as const),
    ...devices.map((row) => [`device:${row.id}`, row.labels] as const),
  ]);
  const register = ({ ei, pl, ai, di, lb, ec }: DisplayList['entities'][number]): Registration => {
    const areaId = ai ?? placed.get(di ?? '')?.areaId ?? null;
    const inherited = [labelsOf.get(`device:${di}`), labelsOf.get(`area:${areaId}`)];
    return {
      aliases: aliasesOf(entries[ei]),
      areaId,
      deviceId: di ?? null,
      labels: [...new Set([lb, ...inherited].flatMap((ids) => ids ?? []))],
      platform: pl ?? null,
      category: display.entity_categories[ec ?? -1] ?? null,
      setup: kindOf(ei).setup?.(entries[ei]?.options?.[domainOf(ei)] ?? {}),
    };
  };
  return {
    timeZone: config.time_zone,
    language: config.language,
    temperatureUnit: config.unit_system.temperature,
    areas: byId(
      areas.map((row) => ({
        ...named(row.area_id, row),
        floorId: row.floor_id,
        sensors: {
          temperature: row.temperature_entity_id ?? undefined,
          humidity: row.humidity_entity_id ?? undefined,
        },
      })),
    ),
    floors: byId(floors.map((row) => ({ ...named(row.floor_id, row), level: row.level }))),
    labels: byId(labels.map((row) => named(row.label_id, row))),
    devices: placed,
    services: servicesOf(services),
    entities: new Map(display.entities.map((row) => [row.ei, register(row)])),
    exposed: user.is_admin ? await loadExposure(send) : exposureIn(entries),
    isAdmin: user.is_admin,
  };
}

export async function loadExposure(send: Send): Promise<Set<string>> {
  const { exposed_entities } = await send<{ exposed_entities: Record<string, { conversation?: unknown }> }>({
    type: 'homeassistant/expose_entity/list',
  });
  return new Set(Object.keys(exposed_entities).filter((id) => exposed_entities[id]?.conversation === true));
}

/** The list is for admins, but anyone may read the same setting on a registry entry. Without an entry, hidden. */
function exposureIn(entries: Entries): Set<string> {
  return new Set(
    Object.keys(entries).filter((id) => entries[id]?.options?.conversation?.should_expose === true),
  );
}

function devicesOf(rows: DeviceRow[]): Device[] {
  const areaOf = new Map(rows.map(({ id, area_id }) => [id, area_id]));
  return rows.map((row) => ({
    ...named(row.id, { name: row.name_by_user ?? row.name }),
    areaId: row.area_id ?? areaOf.get(row.parent_device_id ?? '') ?? null,
    manufacturer: row.manufacturer ?? null,
    model: row.model ?? null,
  }));
}

function servicesOf(domains: Record<string, Record<string, ServiceInfo>>): Map<string, ServiceInfo> {
  return new Map(
    Object.entries(domains).flatMap(([domain, services]) =>
      Object.entries(services).map(
        ([name, { fields = {}, response }]) =>
          [`${domain}.${name}`, { fields, ...(response && { response }) }] as const,
      ),
    ),
  );
}

function named(id: string, row: Row): Named {
  return { id, name: row.name ?? id, aliases: aliasesOf(row) };
}

/** A null alias stands for the entity's own name. */
function aliasesOf(row: Row | null | undefined): string[] {
  return (row?.aliases ?? []).filter((alias) => typeof alias === 'string');
}

function byId<T extends Named>(items: T[]): Map<string, T> {
  return new Map(items.map((item) => [item.id, item]));
}
