import { expect, test } from 'vitest';
import { portable } from '../../../mcp/servers/schema.ts';

test("a third party's schema is cut down to what every model server takes", () => {
  const schema = portable({
    $schema: 'http://json-schema.org/draft-07/schema#',
    $defs: { leaf: { type: 'object', properties: { size: { type: 'integer' } } } },
    additionalProperties: false,
    anyOf: [{ required: ['root'] }],
    properties: {
      root: { $ref: '#/$defs/leaf' },
      note: { type: ['string', 'null'] },
      tags: { type: 'array' },
    },
  });
  expect(schema).toEqual({
    type: 'object',
    properties: {
      root: { type: 'object', properties: { size: { type: 'integer' } } },
      note: { type: 'string' },
      tags: { type: 'array', items: {} },
    },
  });
});

test('a schema that refers to itself ends', () => {
  const node = { type: 'object', properties: { child: { $ref: '#/$defs/node' } } };
  const text = JSON.stringify(portable({ $defs: { node }, ...node }));
  expect(text).toContain('"child":{}');
  expect(text).not.toContain('$ref');
});

test('an enum is offered only when it is of text', () => {
  const properties = {
    speed: { type: 'integer', enum: [1, 2], description: 'How fast.' },
    version: { const: 2 },
    mode: { enum: ['auto', 0.5, null] },
    sizes: { type: 'array', items: { type: ['integer', 'null'], enum: [8, null] } },
  };
  expect(portable({ type: 'object', properties }).properties).toEqual({
    speed: { type: 'integer', description: 'How fast. One of: 1, 2' },
    version: { type: 'number', description: 'One of: 2' },
    mode: {
      anyOf: [
        { type: 'string', enum: ['auto'] },
        { type: 'number', description: 'One of: 0.5' },
      ],
    },
    sizes: { type: 'array', items: { type: 'integer', description: 'One of: 8' } },
  });
});
