import type { Entity } from '../../../core/home.ts';
import { withoutPassword } from '../../../home/secrets.ts';
import type { Registration, Registries } from './registries.ts';

/** As `subscribe_entities` sends it. Times are in seconds. */
interface Compressed {
  s?: string;
  a?: Record<string, unknown>;
  c?: string | { id?: string };
  lc?: number;
  lu?: number;
}

export interface Difference {
  '+'?: Compressed;
  '-'?: { a?: string[] };
}

export interface StatesEvent {
  a?: Record<string, Compressed>;
  c?: Record<string, Difference>;
  r?: string[];
}

const UNREGISTERED: Registration = {
  aliases: [],
  areaId: null,
  deviceId: null,
  labels: [],
  platform: null,
  category: null,
};

export function registrationOf(id: string, registries: Registries): Registration & Pick<Entity, 'exposed'> {
  return { ...(registries.entities.get(id) ?? UNREGISTERED), exposed: registries.exposed.has(id) };
}

/** A new object, so that whoever holds `before` still has the earlier state. */
export function applyDifference(
  id: string,
  before: Entity | undefined,
  difference: Difference,
  registries: Registries,
): Entity {
  const { s, a, c, lc, lu } = difference['+'] ?? {};
  const removed = difference['-']?.a ?? [];
  const attributes = Object.fromEntries(
    Object.entries({ ...before?.attributes, ...a }).filter(
      ([key, value]) => !removed.includes(key) && !isSecret(key, value),
    ),
  );
  const changedAt = milliseconds(lc) ?? before?.changedAt ?? 0;
  const [domain = '', objectId = ''] = id.split('.');
  return {
    id,
    domain,
    name: String(attributes.friendly_name ?? objectId.replaceAll('_', ' ')),
    state: withoutPassword(s ?? before?.state ?? 'unknown', attributes),
    attributes,
    deviceClass: typeof attributes.device_class === 'string' ? attributes.device_class : null,
    changedAt,
    updatedAt: milliseconds(lu ?? lc) ?? before?.updatedAt ?? changedAt,
    contextId: (typeof c === 'string' ? c : c?.id) ?? before?.contextId ?? null,
    ...registrationOf(id, registries),
  };
}

function milliseconds(seconds: number | undefined): number | undefined {
  return seconds === undefined ? undefined : Math.round(seconds * 1000);
}

/** Picture and media URLs carry tokens that open a camera to whoever holds them. */
function isSecret(key: string, value: unknown): boolean {
  if (key === 'access_token' || key.startsWith('entity_picture')) return true;
  return typeof value === 'string' && /[?&](\w*token|authSig|api_?key)=|:\/\/[^/\s]+:[^/\s]+@/i.test(value);
}
