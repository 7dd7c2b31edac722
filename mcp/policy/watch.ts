import type { Entity, Home } from '../../core/home.ts';
import { kindOf } from '../../home/kinds/index.ts';
import { contentsOf } from '../../home/policy/classes.ts';
import { hasTemplate, idsMentioned, itemsOf, mappingOf, type Stored } from './stored.ts';
import type { Targets } from './targets.ts';

/** The entities that one trigger, condition or template looks at. */
export interface Watch {
  stored: Stored;
  ids: string[];
  /** A template reads every entity of these. */
  domains: string[];
  /** For HA to resolve. */
  target?: Stored;
  /** Hearth does not understand it, so it may look at anything. */
  isOpen: boolean;
}

/** These name every entity that they look at, or look at none. */
const PLAIN_KINDS = new Set([
  ...['state', 'numeric_state', 'template', 'zone', 'calendar', 'event', 'and', 'or', 'not', 'trigger'],
  ...['time', 'time_pattern', 'sun', 'moon', 'homeassistant', 'geo_location', 'timer_list'],
  ...['webhook', 'tag', 'conversation', 'persistent_notification'],
]);
/** These listen to an integration's own traffic, which its devices take part in. */
const INTEGRATIONS = new Set([
  'mqtt',
  'knx',
  'zwave_js',
  'litejet',
  'samsungtv',
  'webostv',
  'lg_netcast',
  'fumis',
]);
/** These work their state out from other entities, and HA does not say which. */
const DERIVED = new Set([
  'template',
  'threshold',
  'bayesian',
  'trend',
  'derivative',
  'min_max',
  'history_stats',
]);

const READERS = 'states|is_state|state_attr|is_state_attr|has_value|state_translated|expand|closest|distance';
const LITERAL_READ = new RegExp(
  `\\b(?:${READERS})\\(\\s*(['"])\\w+\\.\\w+\\1\\s*(?:\\)|,\\s*['"\\[\\d])|\\bstates\\.\\w+|\\w+\\(\\s*trigger\\.entity_id\\s*[,)]`,
  'g',
);
const ANY_READ = new RegExp(`\\b(?:${READERS}|state_attr_translated|import)\\b`);

/** It exists to set automations off. */
export function isHelper({ domain }: Entity): boolean {
  return domain.startsWith('input_') || !!kindOf(domain).helper;
}

export function templatesIn(part: unknown): string[] {
  if (typeof part === 'string') return hasTemplate(part) ? [part] : [];
  return typeof part === 'object' && part !== null ? Object.entries(part).flat().flatMap(templatesIn) : [];
}

function typeOf(stored: Stored): string {
  return String(stored.trigger ?? stored.platform ?? stored.condition);
}

/** Reads one trigger or condition. */
export function watchOf(stored: Stored): Watch {
  const kind = typeOf(stored);
  const [family = ''] = kind.split('.');
  const templates = templatesIn(stored);
  const given = stored.target ?? (stored.device_id && { device_id: stored.device_id });
  const target = given ? mappingOf(given) : undefined;
  const isRegistryId = (id: unknown): boolean => !String(id).includes('.');
  const isKnown = target ? true : PLAIN_KINDS.has(family) || INTEGRATIONS.has(family);
  return {
    stored,
    // What a target excludes is not watched, and an event trigger is matched by its event.
    ids: kind === 'event' ? [] : idsMentioned({ ...stored, target: target?.entity_id }),
    domains: templates.flatMap((text) =>
      [...text.matchAll(/\bstates\.(\w+)\b(?!\.\w)/g)].map(([, name = '']) => name),
    ),
    target,
    isOpen:
      !isKnown ||
      (!target && itemsOf(stored.entity_id).some(isRegistryId)) ||
      templates.some((text) => ANY_READ.test(text.replace(LITERAL_READ, ''))),
  };
}

/** The entities that it looks at, with the members of their groups. */
export async function watchedBy(
  watch: Watch,
  targets: Targets,
): Promise<{ entities: Entity[]; isOpen: boolean }> {
  const { home } = targets;
  const resolved = watch.target && (await targets.resolve(watch.target, 'trigger'));
  // A device trigger on one of the device's entities gives that entity's domain.
  const domain =
    typeOf(watch.stored) === 'device' && watch.stored.entity_id ? watch.stored.domain : undefined;
  const listed = [
    ...watch.ids.flatMap((id) => home.entities.get(id) ?? []),
    ...(resolved?.entities ?? []).filter((one) => (domain ?? one.domain) === one.domain),
  ];
  return {
    entities: listed.flatMap((entity) => [entity, ...contentsOf(entity, home)]),
    isOpen: watch.isOpen || resolved?.isUnanswered === true,
  };
}

export function isDerived({ platform }: Entity): boolean {
  return DERIVED.has(platform ?? '');
}

/** The integration to whose traffic it listens, if any. */
export function integrationOf({ stored, target }: Watch): string | undefined {
  const [family = ''] = typeOf(stored).split('.');
  return INTEGRATIONS.has(family) && !target ? family : undefined;
}

/** Whether an entity of that integration takes part in the traffic. */
export function sharesTraffic({ stored, ids }: Watch, entity: Entity, home: Home): boolean {
  if (entity.platform !== 'mqtt') return !ids.some((id) => home.entities.has(id));
  // A bridge such as Zigbee2MQTT gives each device a topic under its name.
  const plain = (text: string): string => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
  const topic = String(stored.topic ?? mappingOf(stored.options).topic);
  const name = home.devices.get(entity.deviceId ?? '')?.name ?? entity.name;
  return /[+#{]/.test(topic) || plain(topic).includes(plain(name));
}
