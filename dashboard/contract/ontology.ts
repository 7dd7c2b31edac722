import { z } from 'zod';
import { MAX_NAME_LENGTH, nameKinds } from '../../home/ontology/additions.ts';
import { MAX_PHRASE_LENGTH } from '../../home/ontology/learned.ts';
import { ROOT_NODE } from './constants.ts';
import { count, done, id, type Route } from './route.ts';

const node = z.object({
  id: z.string().describe('`<kind>:<ref>`'),
  kind: z.enum(['group', ...nameKinds]).describe('The groups are home, classes, attributes and unplaced'),
  ref: z.string().describe('The id of the entity, area, floor, class or attribute'),
  name: z.string(),
  entities: z.number().describe('How many it holds; 0 for an entity'),
  state: z.string().optional().describe("An entity's, with its unit"),
});
export type GraphNode = z.infer<typeof node>;

const edge = z.object({
  source: z.string(),
  target: z.string(),
  relation: z.enum(['contains', 'subclass', 'instance', 'reported_by']),
});
export type GraphEdge = z.infer<typeof edge>;

export const stateChoice = z.object({ value: z.string(), label: z.string() });
export type StateChoice = z.infer<typeof stateChoice>;

const nodeDetail = node.extend({
  builtIn: z.array(z.string()).describe('Names from Home Assistant, the vocabulary or ontology.yaml'),
  taught: z.array(z.string()).describe('Names that can be removed here'),
  path: z.array(node).describe('From the root to its parent'),
  rawState: z.string().optional().describe("An entity's, as Home Assistant has it"),
  states: z.array(stateChoice).optional().describe('Those that an entity can have. Empty if it can have any'),
  attributes: z.record(z.string(), z.unknown()).optional().describe("An entity's, from Home Assistant"),
});
export type NodeDetail = z.infer<typeof nodeDetail>;

const name = z.string().trim().min(1).max(MAX_NAME_LENGTH);
const phrase = z.string().trim().min(1).max(MAX_PHRASE_LENGTH);
const nodeId = z.string().max(300).default(ROOT_NODE);

export const ontologyRoutes = {
  expandNode: {
    method: 'GET',
    path: '/ontology/graph',
    summary: 'A node with a page of its children. For an entity: its area, classes and attributes',
    query: z.object({
      node: nodeId,
      offset: z.coerce.number<number>().int().min(0).default(0),
      limit: count(40, 500),
    }),
    response: z.object({
      node,
      nodes: z.array(node),
      edges: z.array(edge),
      total: z.number(),
      next: z.number().nullable().describe('The next `offset`'),
    }),
  },
  getNode: {
    method: 'GET',
    path: '/ontology/node',
    summary: 'One node with its names',
    query: z.object({ node: nodeId }),
    response: nodeDetail,
  },
  searchNodes: {
    method: 'GET',
    path: '/ontology/search',
    summary: 'Nodes by name, alias, synonym or id',
    query: z.object({ q: z.string().max(200), kind: z.enum(nameKinds).optional(), limit: count(20, 100) }),
    response: z.object({ nodes: z.array(node) }),
  },
  teachName: {
    method: 'POST',
    path: '/ontology/names',
    summary: 'Add an alias or synonym',
    body: z.object({ name, kind: z.enum(nameKinds), target: id.describe("The node's `ref`") }),
    response: done,
  },
  listPhrases: {
    method: 'GET',
    path: '/ontology/phrases',
    summary: 'Learned phrases, newest first',
    response: z.object({
      phrases: z.array(
        z.object({
          phrase: z.string(),
          means: z.string().nullable().describe('Plain text. Null if it can no longer be done'),
          room: z.string().nullable().describe('The name of the one room where it means this'),
        }),
      ),
    }),
  },
  teachPhrase: {
    method: 'POST',
    path: '/ontology/phrases',
    summary: 'Make some words stand for an order that Hearth understands',
    body: z.object({ phrase, means: phrase.describe('Such as "turn on the study light"') }),
    response: done,
  },
  forgetName: {
    method: 'DELETE',
    path: '/ontology/names',
    summary: 'Remove an alias, synonym or phrase',
    query: z.object({ name: phrase }),
    response: done,
  },
} as const satisfies Record<string, Route>;
