import type { z } from 'zod';
import type { Entity } from '../../core/home.ts';
import { numberOf } from '../amounts.ts';
import { kindOf } from '../kinds/index.ts';
import type { Call, Data, Service } from '../kinds/kind.ts';
import { cannot, PlanError } from './plan-error.ts';

/** It counts up, as an energy meter does, and is read by its change. */
export function isMeter({ attributes }: Entity): boolean {
  return String(attributes.state_class).startsWith('total');
}

function absolute(data: Data, entity: Entity): Data {
  const { steps = {} } = kindOf(entity.domain);
  const entries = Object.entries(data).flatMap(([key, value]): [string, unknown][] => {
    const step = Object.hasOwn(steps, key) ? steps[key] : undefined;
    if (!step) return [[key, value]];
    const amount = numberOf(value);
    if (amount === undefined) throw new PlanError(`${key} must be a number.`);
    const values = Object.entries(step.move(amount, entity));
    if (values.length > 0 || entity.state === 'unavailable') return values;
    throw cannot(entity, 'step', `reports no value for ${key} to start from. Give an absolute value.`);
  });
  return Object.fromEntries(entries);
}

/** The value as given if the schema takes it, else its first lossless reading that the schema takes. */
function coerced(key: string, value: unknown, schema: z.ZodType): unknown {
  const truth = { true: true, on: true, false: false, off: false }[String(value).toLowerCase()];
  const numbers = (Array.isArray(value) ? value : (String(value).match(/[\d.]+/g) ?? [])).map(numberOf);
  const text = typeof value === 'number' ? String(value) : undefined;
  const reading = [value, numberOf(value), truth, text, numbers].find((one) => schema.safeParse(one).success);
  if (reading !== undefined) return reading;
  const [issue] = schema.safeParse(numberOf(value) ?? value).error?.issues ?? [];
  const hint = key === 'volume_level' ? ' For percent, use volume_pct.' : '';
  throw new PlanError(`${key}: ${issue?.message}.${hint}`, { key: 'value', values: {} });
}

function withinLimits(key: string, value: unknown, entity: Entity): unknown {
  const { attributes } = entity;
  const field = kindOf(entity.domain).fields?.[key];
  const [min, max] = (field?.limits ?? []).map((limit) => numberOf(attributes[limit]));
  if (typeof value === 'number' && min !== undefined && max !== undefined && (value < min || value > max)) {
    throw cannot(entity, 'range', `takes ${key} from ${min} to ${max}.`, { min, max });
  }
  const choices = attributes[field?.choices ?? ''];
  if (choices === null) throw cannot(entity, 'do', `has no ${key}.`);
  if (!Array.isArray(choices) || choices.includes(value)) return value;
  const plain = (text: unknown): string => String(text).toLowerCase().replaceAll('_', ' ');
  const choice = choices.find((one) => plain(one) === plain(value));
  if (choice !== undefined) return choice;
  const offered = choices.slice(0, 20).join(', ');
  const shown = { offered, ...(key.endsWith('mode') && { modes: offered }) };
  throw cannot(entity, 'choice', `takes ${key}: ${offered}.`, shown);
}

function unknownKey(key: string, name: string, domain: string): PlanError {
  const { services = {}, steps = {} } = kindOf(domain);
  const relative = Object.keys(steps).filter((one) => steps[one]?.service === name);
  const keys = [...Object.keys(services[name]?.data ?? {}), ...relative];
  const other = Object.keys(services).find((one) => services[one]?.data?.[key]);
  const advice = other ? `Use service ${other}.` : `It takes ${keys.join(', ') || 'no data'}.`;
  return new PlanError(`${domain}.${name} does not take "${key}". ${advice}`);
}

/** The keys that a device would ignore in silence. */
export function unsupportedKeys(entity: Entity, data: Data): string[] {
  return kindOf(entity.domain).ignores?.(data, entity) ?? [];
}

/** The data under the keys that the service takes, where a model wrote others for them. */
export function renamed(given: Data, { data: known = {} }: Service, domain: string): Data {
  const { fields } = kindOf(domain);
  const meant = (key: string): string | undefined =>
    Object.hasOwn(known, key)
      ? undefined
      : Object.keys(known).find((one) => fields?.[one]?.aka?.includes(key) && !(one in given));
  return Object.fromEntries(Object.entries(given).map(([key, value]) => [meant(key) ?? key, value]));
}

/** The data to send to this entity: known keys only, absolute, typed and within the device's limits. */
export function dataFor({ service: name, data: given }: Call, service: Service, entity: Entity): Data {
  const data = Object.entries(absolute(given, entity)).map(([key, value]) => {
    const schema = service.data && Object.hasOwn(service.data, key) ? service.data[key] : undefined;
    if (!schema) throw unknownKey(key, name, entity.domain);
    return [key, withinLimits(key, coerced(key, value, schema), entity)] as const;
  });
  // An offline device has no value to move from. Its step stays, so that its receipt says it is offline.
  const excused = entity.state === 'unavailable' && Object.keys(given).length > 0;
  if (service.needs && !excused && !data.some(([key]) => service.needs?.includes(key))) {
    throw new PlanError(`${entity.domain}.${name} needs data.${service.needs[0]}.`);
  }
  return Object.fromEntries(data);
}
