import { z } from 'zod';
import { API_ROOT } from './contract/constants.ts';
import { type Route, routesByTag } from './contract/index.ts';
import { problem } from './contract/route.ts';

const JSON_TYPE = 'application/json';

function schemaOf(schema: z.ZodType, io: 'input' | 'output'): z.core.JSONSchema.BaseSchema {
  const { $schema: _dialect, ...rest } = z.toJSONSchema(schema, { io });
  return rest;
}

function parametersOf({ path, query }: Route): object[] {
  const { properties = {}, required = [] } = query ? schemaOf(query, 'input') : {};
  return [
    ...(path.includes(':id') ? [{ name: 'id', in: 'path', required: true, schema: { type: 'string' } }] : []),
    ...Object.entries(properties).map(([name, schema]) => ({
      name,
      in: 'query',
      required: required.includes(name),
      schema,
    })),
  ];
}

function operationOf(operationId: string, tag: string, route: Route): object {
  const { summary, body, response, produces = JSON_TYPE, isPublic } = route;
  return {
    operationId,
    summary,
    tags: [tag],
    security: isPublic ? [] : undefined,
    parameters: parametersOf(route),
    requestBody: body && {
      required: !body.safeParse({}).success,
      content: { [JSON_TYPE]: { schema: schemaOf(body, 'input') } },
    },
    responses: {
      200: {
        description: 'Success',
        content: { [produces]: { schema: response && schemaOf(response, 'output') } },
      },
      default: { $ref: '#/components/responses/Problem' },
    },
  };
}

export function openApiDocument(version: string): object {
  const paths: Record<string, object> = {};
  for (const [tag, routes] of Object.entries(routesByTag)) {
    for (const [name, route] of Object.entries<Route>(routes)) {
      const path = API_ROOT + route.path.replace(':id', '{id}');
      paths[path] = { ...paths[path], [route.method.toLowerCase()]: operationOf(name, tag, route) };
    }
  }
  return {
    openapi: '3.1.0',
    info: { title: 'Hearth', version },
    security: [{ token: [] }],
    paths,
    components: {
      securitySchemes: { token: { type: 'http', scheme: 'bearer', description: 'HEARTH_ADMIN_TOKEN' } },
      responses: {
        Problem: {
          description: 'A refusal',
          content: { [JSON_TYPE]: { schema: schemaOf(problem, 'output') } },
        },
      },
    },
  };
}
