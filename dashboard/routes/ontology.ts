import { label } from '../../core/translate.ts';
import { nameKinds } from '../../home/ontology/additions.ts';
import { describePhrase, meaningOfPhrase } from '../../home/ontology/learned.ts';
import { isAmong, objectionTo } from '../../home/ontology/naming.ts';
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
    async searchNodes({ query: { q, kind, limit }, language }) {
      const graph = await graphWith(undefined, language);
      const named = graph.search(q, kind ? [kind] : nameKinds, limit);
      const lacksEntities = (kind ?? 'entity') === 'entity' && !named.some((node) => node.kind === 'entity');
      const meant = lacksEntities ? (await workspace()).entitiesMeant(q).slice(0, limit - named.length) : [];
      return { nodes: [...named, ...meant.map(({ id }) => graph.node(`entity:${id}`))] };
    },
    async teachName({ body, language }) {
      await graphWith(`${body.kind}:${body.target}`, language);
      const { ontology, names } = await workspace();
      const objection = objectionTo(body, ontology(), names);
      if (objection) throw conflict(() => label(language, `names:${objection}`, { name: body.name }));
      await names.save(body);
      return { ok: true };
    },
    async listPhrases({ language }) {
      const { home, learned } = (await workspace()).ontology();
      return {
        phrases: [...learned.values()].reverse().map((taught) => ({
          phrase: taught.name,
          means: describePhrase(taught, home, () => true, language) ?? null,
          room: home.areas.get(meaningOfPhrase(taught).room ?? '')?.name ?? null,
        })),
      };
    },
    async teachPhrase({ body: { phrase, means } }) {
      const objection = await (await workspace()).teachPhrase(phrase, means);
      if (objection) throw conflict(`phrase.${objection}`, { phrase, means });
      return { ok: true };
    },
    async forgetName({ query }) {
      const { ontology, names } = await workspace();
      if (!isAmong(ontology().taught, query.name)) throw notFound('name');
      await names.remove(query.name);
      return { ok: true };
    },
  };
}
