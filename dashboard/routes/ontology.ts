import { nameKinds } from '../../core/ontology/additions.ts';
import { keyOf } from '../../core/ontology/words.ts';
import { label } from '../../core/translate.ts';
import type { DashboardContext } from '../context.ts';
import type { ontologyRoutes } from '../contract/ontology.ts';
import { conflict, notFound } from '../errors.ts';
import type { Handlers } from '../handlers.ts';
import { Graph } from '../ontology/graph.ts';

export function ontologyHandlers({ workspace }: DashboardContext): Handlers<keyof typeof ontologyRoutes> {
  async function graphWith(node: string | undefined, language: string): Promise<Graph> {
    const graph = new Graph((await workspace()).ontology(), language);
    if (node !== undefined && !graph.has(node)) throw notFound('node');
    return graph;
  }

  return {
    async expandNode({ query: { node, offset, limit }, language }) {
      const graph = await graphWith(node, language);
      const all = graph.edges(node);
      const edges = all.slice(offset, offset + limit);
      return {
        node: graph.node(node),
        nodes: edges.map(({ source, target }) => graph.node(source === node ? target : source)),
        edges,
        total: all.length,
        next: offset + limit < all.length ? offset + limit : null,
      };
    },
    getNode: async ({ query, language }) => (await graphWith(query.node, language)).detail(query.node),
    searchNodes: async ({ query: { q, kind, limit }, language }) => ({
      nodes: (await graphWith(undefined, language)).search(q, kind ? [kind] : nameKinds, limit),
    }),
    async teachName({ body, language }) {
      const { name, kind, target } = body;
      const graph = await graphWith(`${kind}:${target}`, language);
      const { names } = await workspace();
      if (!/\p{L}/u.test(name) || names.isReserved(name) || graph.meansOtherThan(name, `${kind}:${target}`))
        throw conflict(label(language, 'names:taken', { name }));
      await names.save(body);
      return { ok: true };
    },
    async forgetName({ query }) {
      const { ontology, names } = await workspace();
      if (!ontology().taught.some(({ name }) => keyOf(name) === keyOf(query.name)))
        throw notFound('taught name');
      await names.remove(query.name);
      return { ok: true };
    },
  };
}
