import { z } from 'zod';
import { defineTool, type Tool } from '../../../core/tool-server.ts';
import { keyOf } from '../../../language/words.ts';
import { type MetadataOptions, page, View } from './view.ts';

function pairsOf(key: string): Set<string> {
  const letters = [...`^${key.replaceAll(' ', '')}$`];
  return new Set(letters.slice(1).map((letter, at) => letters[at] + letter));
}

/** 1 for the same phrase, over 0.7 when the text holds the synonym, and else the letter pairs that they share. */
function similarity(text: string, synonym: string): number {
  if (` ${text} `.includes(` ${synonym} `)) return 0.7 + (0.3 * synonym.length) / text.length;
  const [ours, theirs] = [pairsOf(text), pairsOf(synonym)];
  const shared = [...theirs].filter((pair) => ours.has(pair)).length;
  return (0.9 * 2 * shared) / (ours.size + theirs.size);
}

export function matchAttributesTool(options: MetadataOptions): Tool {
  return defineTool({
    name: 'match_attributes',
    description: 'Which attributes of this home (temperature, battery…) some words refer to, best first.',
    group: 'metadata',
    effect: 'read',
    input: z.object({
      text: z.string().min(1).max(200),
      top_k: z.int().min(1).max(50).default(5),
      offset: z.int().min(0).default(0),
      min_score: z.number().min(0).max(1).default(0.5),
    }),
    async run({ text, top_k, offset, min_score }, context) {
      const view = new View(options, context);
      const key = keyOf(text);
      const scored = [...view.ontology.attributes].flatMap(([id, { quantity, unit }]) => {
        const synonyms = [id, ...view.ontology.lexicon.synonymsOf(`attribute:${id}`)];
        const score = Number(
          Math.max(...synonyms.map((synonym) => similarity(key, keyOf(synonym)))).toFixed(2),
        );
        const entities = score >= min_score ? view.having(`attribute=${id}`).length : 0;
        return entities > 0 ? [{ id, score, quantity, unit, entities }] : [];
      });
      const { items, ...paging } = page(
        scored.sort((a, b) => b.score - a.score),
        offset,
        top_k,
      );
      return { data: { ...paging, attributes: items } };
    },
  });
}
