import { z } from 'zod';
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

/** A tool's arguments as the model sees them. */
export function parametersOf(input: z.ZodObject): Schema {
  return portable(z.toJSONSchema(input, { io: 'input', unrepresentable: 'any' }));
}

/**
 * Cuts a schema down to what every model server accepts: an object at the root, and no references,
 * type lists or `additionalProperties`. Arguments are still validated against the original.
 */
export function portable(root: unknown): Schema {
  const { properties = {}, required } = simplified(root, root, 0);
  return { type: 'object', properties, ...(required && { required }) };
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
  const node = followed(raw, root);
  const inner = (child: unknown): Schema => (depth < DEEPEST ? simplified(child, root, depth + 1) : {});
  const schema: Schema = Object.fromEntries(
    Object.entries(node).filter(
      ([key, value]) =>
        KEPT.includes(key) && value !== null && Math.abs(Number(value)) !== Number.MAX_SAFE_INTEGER,
    ),
  );
  if ('const' in node) schema.enum = [node.const];
  if (!Array.isArray(schema.required) || schema.required.length === 0) delete schema.required;

  const { type, ...untyped } = schema;
  const listed = Array.isArray(type) ? type.map((one) => ({ ...node, type: one })) : undefined;
  const choices = listed ?? node.anyOf ?? node.oneOf;
  if (Array.isArray(choices) && !node.properties) {
    const anyOf = choices.map(inner).filter((choice) => choice.type !== 'null');
    if (depth === 0) return { properties: anyOf.reduce(merged, {}).properties };
    return anyOf.length === 1 ? { ...anyOf[0], ...untyped } : { ...untyped, anyOf };
  }
  if (isMapping(node.properties)) {
    schema.type = 'object';
    schema.properties = Object.fromEntries(
      Object.entries(node.properties).map(([key, child]) => [key, inner(child)]),
    );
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
