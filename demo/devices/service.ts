import { z } from 'zod';
import { ApiError, type Cause, type House, type Patch, type State } from '../house.ts';

export interface Scope {
  house: House;
  cause: Cause;
}

/** What one service does to one entity. */
export interface Service {
  fields: z.ZodObject;
  /** Needs one of these bits, in an entity that declares `supported_features` at all. */
  feature?: number;
  /** Set for a service that only answers. */
  answers?: boolean;
  run(entity: State, data: never, scope: Scope): unknown;
}

export type Services = Record<string, Service>;

export function service<Shape extends z.ZodRawShape>(
  fields: Shape,
  run: (entity: State, data: z.output<z.ZodObject<Shape>>, scope: Scope) => Patch | undefined,
  feature?: number,
): Service {
  return { fields: z.strictObject(fields), run, feature };
}

export function query<Shape extends z.ZodRawShape>(
  fields: Shape,
  run: (entity: State, data: z.output<z.ZodObject<Shape>>, scope: Scope) => unknown,
): Service {
  return { fields: z.strictObject(fields), run, answers: true };
}

export function becomes(state: string, feature?: number): Service {
  return service({}, () => ({ state }), feature);
}

/** Sets the attribute that the field is named after, to one of the choices that the entity lists. */
export function chooses(field: string, choices: string, feature?: number): Service {
  const run = (entity: State, data: Record<string, string>): Patch => ({
    attributes: { [field]: among(entity, choices, data[field]) },
  });
  return service({ [field]: z.string() }, run, feature);
}

export function onOff(on?: number, off?: number): Services {
  return {
    turn_on: becomes('on', on),
    turn_off: becomes('off', off),
    toggle: service({}, ({ state }) => ({ state: state === 'on' ? 'off' : 'on' })),
  };
}

export function between(min: number, max: number): z.ZodType<number> {
  return z.coerce.number().min(min).max(max);
}

export function clamp(value: number, min: number, max: number): number {
  return Math.min(max, Math.max(min, value));
}

export function refuse(message: string, reason?: string): never {
  throw new ApiError('service_validation_error', `Validation error: ${message}`, reason);
}

export function supports(
  { attributes: { supported_features } }: State,
  feature: number | undefined,
): boolean {
  return !feature || typeof supported_features !== 'number' || (supported_features & feature) !== 0;
}

export function among<T>({ attributes, id }: State, choices: string, value: T): T {
  const listed = attributes[choices];
  if (listed === null) refuse(`${id} has no ${choices}`);
  if (Array.isArray(listed) && !listed.includes(value)) {
    refuse(`${value} is not valid for ${id}. Valid choices are: ${listed.join(', ')}`);
  }
  return value;
}

export function within({ attributes }: State, low: string, high: string, value: number): number {
  if (value < Number(attributes[low]) || value > Number(attributes[high])) {
    refuse(`${value} is not valid. Accepted range is ${attributes[low]} to ${attributes[high]}`);
  }
  return value;
}

/** Scenes, scripts and buttons hold the time of their last use. */
export function stamp(previous: unknown, house: House): string {
  // A clock that stands still must not hide a second press.
  return new Date(Math.max(house.clock.now(), (Date.parse(String(previous)) || 0) + 1)).toISOString();
}
