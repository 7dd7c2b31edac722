/** Every route of the HTTP API. The server, its OpenAPI document and the web UI's types all come from here. */
import type { z } from 'zod';
import { alertRoutes } from './alerts.ts';
import { automationRoutes } from './automations.ts';
import { householdRoutes } from './household.ts';
import { ontologyRoutes } from './ontology.ts';
import { overviewRoutes } from './overview.ts';
import { reviewRoutes } from './review.ts';
import { sessionRoutes } from './sessions.ts';
import { tokenRoutes } from './tokens.ts';
import { turnRoutes } from './turns.ts';

export type * from './alerts.ts';
export type * from './automations.ts';
export type * from './household.ts';
export type * from './ontology.ts';
export type * from './overview.ts';
export type * from './review.ts';
export type * from './route.ts';
export type * from './sessions.ts';
export type * from './tokens.ts';
export type * from './turns.ts';

export const routesByTag = {
  Sessions: sessionRoutes,
  Turns: turnRoutes,
  Review: reviewRoutes,
  Operation: overviewRoutes,
  Household: householdRoutes,
  Automations: automationRoutes,
  Ontology: ontologyRoutes,
  Tokens: tokenRoutes,
  Alerts: alertRoutes,
};

export const routes = {
  ...sessionRoutes,
  ...turnRoutes,
  ...reviewRoutes,
  ...overviewRoutes,
  ...householdRoutes,
  ...automationRoutes,
  ...ontologyRoutes,
  ...tokenRoutes,
  ...alertRoutes,
};

export type Routes = typeof routes;
export type RouteName = keyof Routes;

export type SchemaOf<Name extends RouteName, Part extends 'query' | 'body' | 'response'> =
  Routes[Name] extends Record<Part, infer Schema extends z.ZodType> ? Schema : z.ZodUndefined;

/** As a client writes them. */
export type QueryOf<Name extends RouteName> = z.input<SchemaOf<Name, 'query'>>;
export type BodyOf<Name extends RouteName> = z.input<SchemaOf<Name, 'body'>>;
export type ResponseOf<Name extends RouteName> = z.output<SchemaOf<Name, 'response'>>;
