import { z } from 'zod';
import { exactJson, isMarked } from '../../core/exact-numbers.ts';
import { isMapping } from '../../core/json.ts';

/** The parts of JSON Schema that Hearth reads. */
export interface Schema {
  type?: string | string[];
  properties?: Record<string, Schema>;
  required?: string[];
  items?: Schema;
  anyOf?: Schema[];
  enum?: unknown[];
  default?: unknown;
  [keyword: string]: unknown;
}

const KEPT = ['type', 'description', 'enum', 'default', 'minimum', 'maximum', 'required'];
const DEEPEST = 8;

export function jsonSchemaOf(input: z.ZodObject): unknown {
  return z.toJSONSchema(input, { io: 'input', unrepresentable: 'any' });
}

/** A tool's arguments as the model sees them. */
export function parametersOf(input: z.ZodObject): Schema {
  return portable(jsonSchemaOf(input));
}

/**
 * Cuts a schema down to what every model server accepts: an object at the root, and no references, type
 * lists, `additionalProperties` or enums but of text. Arguments are still validated against the original.
 */
export function portable(root: unknown): Schema {
  return forModels(outlineOf(root));
}

/** A schema with its references followed and its type lists spelt out. An open object stays marked as open. */
export function outlineOf(root: unknown): Schema {
  const { properties = {}, required, additionalProperties } = simplified(root, root, 0);
  return {
    type: 'object',
    properties,
    ...(required && { required }),
    ...(!!additionalProperties && { additionalProperties }),
  };
}

function forModels({ additionalProperties: _open, ...outline }: Schema): Schema {
  const schema: Schema = Object.fromEntries(Object.entries(outline).filter(([, value]) => !isMarked(value)));
  const { properties, items, anyOf, enum: choices, description } = schema;
  if (properties) {
    schema.properties = Object.fromEntries(
      Object.entries(properties).map(([key, one]) => [key, forModels(one)]),
    );
  }
  if (items) schema.items = forModels(items);
  if (anyOf) schema.anyOf = anyOf.map(forModels);
  if (choices?.some((choice) => typeOf(choice) !== 'string' || choice === '')) {
    delete schema.enum;
    schema.description = [description, `One of: ${choices.map(exactJson).join(', ')}`]
      .filter(Boolean)
      .join(' ');
  }
  return schema;
}

function typeOf(value: unknown): string {
  if (Array.isArray(value)) return 'array';
  return isMarked(value) ? 'number' : typeof value;
}

/** An enum need not name its types, and may hold null. */
function withTypedEnum({ enum: listed, const: only, ...node }: Schema): Schema {
  const given = only === undefined ? listed : [only];
  const choices = Array.isArray(given) ? given.filter((choice) => choice !== null) : [];
  if (choices.length === 0) return node;
  const types = [...new Set(choices.map(typeOf))];
  const [first] = types;
  const declared = [node.type].flat();
  if (types.length === 1) {
    const isWhole = first === 'number' && declared.includes('integer');
    return { ...node, type: isWhole ? 'integer' : first, enum: choices };
  }
  const anyOf = types.map((type) => ({ type, enum: choices.filter((choice) => typeOf(choice) === type) }));
  return { ...node, type: undefined, anyOf };
}

function followed(node: unknown, root: unknown): Schema {
  if (!isMapping(node)) return {};
  const { $ref, allOf, ...own } = node;
  const path = typeof $ref === 'string' ? $ref.split('/').slice(1) : undefined;
  const referred = path?.reduce((at: unknown, key) => (isMapping(at) ? at[key] : undefined), root);
  const parts = Array.isArray(allOf) ? allOf.map((part) => followed(part, root)) : [];
  return [isMapping(referred) ? referred : {}, ...parts, own].reduce(merged, {});
}

function merged(a: Schema, b: Schema): Schema {
  const both = a.properties && b.properties;
  return { ...a, ...b, ...(both && { properties: { ...a.properties, ...b.properties } }) };
}

function simplified(raw: unknown, root: unknown, depth: number): Schema {
  const node = withTypedEnum(followed(raw, root));
  const inner = (child: unknown): Schema => (depth < DEEPEST ? simplified(child, root, depth + 1) : {});
  const schema: Schema = Object.fromEntries(
    Object.entries(node).filter(
      ([key, value]) =>
        KEPT.includes(key) &&
        value !== null &&
        value !== undefined &&
        Math.abs(Number(value)) !== Number.MAX_SAFE_INTEGER,
    ),
  );
  if (node.additionalProperties || node.patternProperties) schema.additionalProperties = true;
  if (!Array.isArray(schema.required) || schema.required.length === 0) delete schema.required;

  const { type, ...untyped } = schema;
  const listed = Array.isArray(type) ? type.map((one) => ({ ...node, type: one })) : undefined;
  const choices = listed ?? node.anyOf ?? node.oneOf;
  if (Array.isArray(choices) && !node.properties) {
    const anyOf = choices.map(inner).filter((choice) => choice.type !== 'null');
    if (depth === 0) return { ...anyOf.reduce(merged, {}), required: undefined };
    return anyOf.length === 1 ? { ...anyOf[0], ...untyped } : { ...untyped, anyOf };
  }
  if (isMapping(node.properties)) {
    schema.type = 'object';
    // Alternatives beside the properties may add more of them.
    const added = Array.isArray(choices) ? choices.map((choice) => followed(choice, root).properties) : [];
    const fields = [...added, node.properties].flatMap((each) =>
      isMapping(each) ? Object.entries(each) : [],
    );
    schema.properties = Object.fromEntries(fields.map(([key, child]) => [key, inner(child)]));
  }
  if (type === 'array') schema.items = inner(node.items || [node.prefixItems].flat()[0]);
  return schema;
}

/** What is wrong with arguments, in words that tell a model what to change. */
export function describeIssues({ issues }: z.ZodError): string {
  const lines = issues.slice(0, 5).map(({ path, message }) => {
    const cause = message.endsWith('received undefined') ? 'is required' : message;
    return path.length > 0 ? `${path.join('.')}: ${cause}` : cause;
  });
  return `Invalid arguments. ${lines.join('; ')}.`;
}
