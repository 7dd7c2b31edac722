import { isDeepStrictEqual } from 'node:util';
import { exactNumber, isMarked } from '../../core/exact-numbers.ts';
import { isEmpty, isMapping, parsedJson } from '../../core/json.ts';
import type { Schema } from '../servers/schema.ts';
import { truncate } from './prune.ts';
import type { Args } from './tool.ts';

/** An argument that holds something, and that the schema has no place for. */
export interface Stray {
  path: string;
  /** The keys that could stand where it does. */
  accepted: string[];
}

/** Where in the arguments a value stands, and the list that its strays join. */
interface Place {
  path: string[];
  strays: Stray[];
}

/**
 * Repairs what models get wrong in arguments, by the schema and without loss. Whatever cannot be
 * repaired is left for validation to name. Undefined if the arguments are not an object at all.
 */
export function sanitise(schema: Schema, raw: unknown): { args: Args; strays: Stray[] } | undefined {
  const given = isBlank(raw) ? {} : (decoded(raw) ?? {});
  const strays: Stray[] = [];
  return isMapping(given) ? { args: sanitiseFields(schema, given, { path: [], strays }), strays } : undefined;
}

/** Tells a model which arguments do not exist, and which do. */
export function describeStrays(strays: Stray[]): string {
  const names = strays.slice(0, 5).map(({ path }) => `"${truncate(path, 60)}"`);
  const accepted = new Set(strays.slice(0, 5).map((stray) => stray.accepted.join(', ') || 'none'));
  return `There is no argument ${names.join(' or ')}. Accepted there: ${truncate([...accepted].join('; '), 400)}.`;
}

function isBlank(value: unknown): boolean {
  return value === null || value === undefined || (typeof value === 'string' && value.trim() === '');
}

/** JSON that was sent as a string. */
function decoded(value: unknown): unknown {
  const parsed = typeof value === 'string' ? parsedJson(value) : undefined;
  return typeof parsed === 'object' ? parsed : value;
}

function fold(text: string): string {
  return text.toLowerCase().replace(/[\s_-]/g, '');
}

function inside({ path, strays }: Place, key: string | number): Place {
  return { path: [...path, String(key)], strays };
}

function sanitiseFields(schema: Schema, given: Args, place: Place): Args {
  const { properties = {}, required = [], additionalProperties: isOpen } = schema;
  const accepted = Object.keys(properties);
  const unlisted = Object.entries(given).filter(([key]) => !Object.hasOwn(properties, key));
  const args = new Map(Object.entries(given).filter(([key]) => Object.hasOwn(properties, key)));
  const extra: [string, unknown][] = [];
  for (const [key, value] of unlisted) {
    const meant = accepted.find((one) => fold(one) === fold(key));
    if (meant && isBlank(args.get(meant))) args.set(meant, value);
    else if (isBlank(value) || (meant && isDeepStrictEqual(args.get(meant), value))) continue;
    else if ((isOpen && !meant) || required.includes(key)) extra.push([key, decoded(value)]);
    else if (!isEmpty(decoded(value))) place.strays.push({ path: [...place.path, key].join('.'), accepted });
  }
  const listed = Object.entries(properties).map(([key, field]) => {
    const value = args.get(key);
    const isAbsent = value === undefined || (isBlank(value) && !required.includes(key));
    return [key, isAbsent ? field.default : coerce(field, value, inside(place, key))];
  });
  return Object.fromEntries([...listed, ...extra].filter(([, value]) => value !== undefined));
}

function hasType({ type }: Schema, value: unknown): boolean {
  if (type === 'array') return Array.isArray(value);
  if (type === 'object') return isMapping(value);
  if (isMarked(value)) return type === undefined || type === 'integer' || type === 'number';
  if (type === 'integer') return Number.isInteger(value);
  return type === undefined || type === typeof value;
}

/** Whether an object has what this shape requires, and the constants that tell it from other shapes. */
function hasShape({ properties = {}, required = [] }: Schema, value: unknown): boolean {
  if (!isMapping(value)) return true;
  const agrees = ([key, field]: [string, Schema]): boolean =>
    !field.enum || !(key in value) || field.enum.includes(value[key]);
  return required.every((key) => key in value) && Object.entries(properties).every(agrees);
}

/** Takes the choice that needs no conversion, and of several the one that leaves least out. */
function coerceToAny(choices: Schema[], given: unknown, { path, strays }: Place): unknown {
  const readings = choices.map((choice) => {
    const place: Place = { path, strays: [] };
    const value = coerce(choice, given, place);
    const distance = [decoded(given), given, value].findIndex((one) => hasType(choice, one));
    return { value, distance, misfit: Number(!hasShape(choice, value)), strays: place.strays };
  });
  const [best] = readings
    .filter(({ distance }) => distance >= 0)
    .sort((a, b) => a.distance - b.distance || a.misfit - b.misfit || a.strays.length - b.strays.length);
  strays.push(...(best?.strays ?? []));
  return best ? best.value : given;
}

function coerceToText({ enum: choices }: Schema, value: unknown): unknown {
  const single = Array.isArray(value) && value.length === 1 ? value[0] : value;
  if (isMarked(single)) return single.slice(1);
  const word = typeof single === 'number' || typeof single === 'boolean' ? String(single) : single;
  if (typeof word !== 'string' || !choices || choices.includes(word)) return word;
  return choices.find((choice) => fold(String(choice)) === fold(word)) ?? word;
}

function coerce(schema: Schema, value: unknown, place: Place): unknown {
  if (schema.anyOf) return coerceToAny(schema.anyOf, value, place);
  const text = typeof value === 'string' ? value.trim() : undefined;
  switch (schema.type) {
    case 'number':
    case 'integer':
      return text && /^[+-]?\d+(\.\d+)?$/.test(text)
        ? exactNumber(text.replace(/^\+?(-?)0*(?=\d)/, '$1'))
        : value;
    case 'boolean':
      return text && /^(true|false)$/i.test(text) ? text.toLowerCase() === 'true' : value;
    case 'string':
      return coerceToText(schema, value);
    case 'array':
      return [decoded(value)]
        .flat()
        .flatMap((item, at) => (item === null ? [] : [coerce(schema.items ?? {}, item, inside(place, at))]));
    case 'object': {
      const fields = decoded(value);
      const isFreeForm = Object.keys(schema.properties ?? {}).length === 0;
      return isMapping(fields) && !isFreeForm ? sanitiseFields(schema, fields, place) : fields;
    }
    default:
      return value;
  }
}
