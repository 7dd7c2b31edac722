import { isMapping, parsedJson } from '../../core/json.ts';
import type { Schema } from '../servers/schema.ts';
import type { Args } from './tool.ts';

/**
 * Repairs what models get wrong in arguments, by the schema and without loss. Whatever cannot be
 * repaired is left for validation to name. Undefined if the arguments are not an object at all.
 */
export function sanitise(schema: Schema, raw: unknown, takes: (key: string) => boolean): Args | undefined {
  const args = isBlank(raw) ? {} : (decoded(raw) ?? {});
  return isMapping(args) ? sanitiseFields(schema, args, takes) : undefined;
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

function sanitiseFields(
  { properties = {}, required = [] }: Schema,
  args: Args,
  takes: (key: string) => boolean,
): Args {
  const unlisted = Object.keys(args).filter((key) => !Object.hasOwn(properties, key));
  const misspelt = (key: string): string | undefined => unlisted.find((other) => fold(other) === fold(key));
  const listed = Object.entries(properties).map(([key, field]) => {
    const value = args[Object.hasOwn(args, key) ? key : (misspelt(key) ?? key)];
    const isAbsent = value === undefined || (isBlank(value) && !required.includes(key));
    return [key, isAbsent ? field.default : coerce(field, value)];
  });
  const extra = unlisted
    .filter((key) => takes(key) && !isBlank(args[key]))
    .map((key) => [key, decoded(args[key])]);
  return Object.fromEntries([...listed, ...extra].filter(([, value]) => value !== undefined));
}

function hasType({ type }: Schema, value: unknown): boolean {
  if (type === 'array') return Array.isArray(value);
  if (type === 'object') return isMapping(value);
  if (type === 'integer') return Number.isInteger(value);
  return type === undefined || type === typeof value;
}

function coerce(schema: Schema, value: unknown): unknown {
  if (schema.anyOf) {
    const fitting = (one: unknown): unknown[] =>
      (schema.anyOf ?? []).filter((choice) => hasType(choice, one)).map((choice) => coerce(choice, one));
    // With several object shapes there is no telling which keys are invented.
    if (isMapping(value) && fitting(value).length > 1) return value;
    const converted = schema.anyOf.flatMap((choice) =>
      [coerce(choice, value)].filter((one) => hasType(choice, one)),
    );
    return [...fitting(decoded(value)), ...fitting(value), ...converted, value][0];
  }
  const text = typeof value === 'string' ? value.trim() : undefined;
  switch (schema.type) {
    case 'number':
    case 'integer':
      // Fifteen digits are as many as a double holds exactly.
      return text && /^[+-]?\d+(\.\d+)?$/.test(text) && text.replace(/\D/g, '').length <= 15
        ? Number(text)
        : value;
    case 'boolean':
      return text && /^(true|false)$/i.test(text) ? text.toLowerCase() === 'true' : value;
    case 'string': {
      const single = Array.isArray(value) && value.length === 1 ? value[0] : value;
      const word = typeof single === 'number' || typeof single === 'boolean' ? String(single) : single;
      if (typeof word !== 'string' || !schema.enum || schema.enum.includes(word)) return word;
      return schema.enum.find((choice) => fold(String(choice)) === fold(word)) ?? word;
    }
    case 'array':
      return [decoded(value)]
        .flat()
        .flatMap((item) => (item === null ? [] : [coerce(schema.items ?? {}, item)]));
    case 'object': {
      const fields = decoded(value);
      const isFreeForm = Object.keys(schema.properties ?? {}).length === 0;
      return isMapping(fields) && !isFreeForm ? sanitiseFields(schema, fields, () => false) : fields;
    }
    default:
      return value;
  }
}
