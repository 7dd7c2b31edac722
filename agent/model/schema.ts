import { isObject, type JsonObject } from './json.ts';

/** Gemini refuses these. The gateway validates against the whole schema, so nothing is lost. */
const DROPPED = new Set(['$schema', '$defs', 'definitions', 'additionalProperties', 'propertyNames']);
const SUBSCHEMAS = new Set(['items', 'prefixItems', 'anyOf', 'oneOf', 'allOf', 'not']);
const NOT_AT_ROOT = new Set(['anyOf', 'oneOf', 'allOf', 'enum', 'not']);

const known = new WeakMap<JsonObject, JsonObject>();

/** A tool's parameters in the subset of JSON Schema that every server accepts. */
export function portableSchema(root: JsonObject): JsonObject {
  let schema = known.get(root);
  if (!schema) {
    const fields = Object.entries(simplify(root, root, [])).filter(([key]) => !NOT_AT_ROOT.has(key));
    schema = { type: 'object', properties: {}, ...Object.fromEntries(fields) };
    known.set(root, schema);
  }
  return schema;
}

/** `within` lists the references being inlined, so that a recursive one ends. */
function simplify(node: unknown, root: JsonObject, within: string[]): JsonObject {
  if (!isObject(node)) return {};
  const { $ref, ...fields } = node;
  const inner = (child: unknown): JsonObject => simplify(child, root, within);
  const inlines = typeof $ref === 'string' && !within.includes($ref);
  const schema = inlines ? simplify(follow($ref, root), root, [...within, $ref]) : {};
  for (const [key, value] of Object.entries(fields)) {
    if (key === 'properties' && isObject(value)) {
      schema[key] = Object.fromEntries(Object.entries(value).map(([name, child]) => [name, inner(child)]));
    } else if (key === 'type' && Array.isArray(value)) {
      const types = value.filter((type) => type !== 'null').map((type) => inner({ type }));
      Object.assign(
        schema,
        types.length > 1 ? { anyOf: types } : types[0],
        fields.items ? { items: inner(fields.items) } : {},
      );
    } else if (SUBSCHEMAS.has(key)) schema[key] = Array.isArray(value) ? value.map(inner) : inner(value);
    else if (!DROPPED.has(key)) schema[key] = value;
  }
  if (schema.type === 'array') schema.items ??= {};
  return schema;
}

function follow(reference: string, root: JsonObject): unknown {
  const path = reference.split('/').slice(1);
  return path.reduce<unknown>((node, key) => (isObject(node) ? node[key] : undefined), root);
}
