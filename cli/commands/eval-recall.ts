import { join, resolve } from 'node:path';
import { SetupError } from '../../core/errors.ts';
import { openSearch } from '../../db/search/open.ts';
import { loadConfig } from '../environment.ts';
import { type RecallQuestion, readRecallSet } from '../eval/recall.ts';
import { withScratchDatabase } from './scratch.ts';

interface Options {
  json?: boolean;
  /** Another file of questions, in the folder or by its own path. */
  questions?: string;
}

interface Group {
  dataset: string;
  questions: number;
  recall_at_5: number;
}

const TOP = 5;

/** Measures retrieval in a temporary database. The household's own data is never opened. */
export async function evalRecall(
  dir: string,
  { json, questions = 'questions.jsonl' }: Options = {},
): Promise<void> {
  const load = readRecallSet(join(dir, 'corpus.jsonl'), resolve(dir, questions));
  // Nobody is waiting for a reply, and a search that fell back to words alone would spoil the figure.
  const patient = { EMBEDDINGS_WAIT_MS: 60_000 };
  const groups = await withScratchDatabase({ ...loadConfig(), ...patient }, async (runtime, lifetime) => {
    const assertEmbedding = (): void => {
      const health = lifetime.health.get('embeddings');
      if (health?.state === 'down')
        throw new SetupError(`${health.detail} No figure is given for such a run.`);
    };
    console.error('Indexing…');
    const asked = await load(runtime);
    await openSearch(runtime).indexer.catchUp();
    assertEmbedding();
    const scored = await score(asked);
    assertEmbedding();
    return scored;
  });
  console.log(json ? JSON.stringify({ groups }) : groups.map(lineOf).join('\n'));
}

async function score(questions: RecallQuestion[]): Promise<Group[]> {
  const recalls = new Map<string, number[]>();
  for (const { dataset, supporting, search } of questions) {
    const found = (await search()).slice(0, TOP);
    const wanted = [...new Set(supporting)];
    const recall = wanted.filter((id) => found.includes(id)).length / wanted.length;
    recalls.set(dataset, [...(recalls.get(dataset) ?? []), recall]);
  }
  return [...recalls].map(([dataset, all]) => ({
    dataset,
    questions: all.length,
    recall_at_5: Math.round((1000 * all.reduce((a, b) => a + b)) / all.length) / 10,
  }));
}

function lineOf({ dataset, questions, recall_at_5 }: Group): string {
  return `${dataset.padEnd(12)}${String(questions).padStart(5)} questions   recall@${TOP} ${recall_at_5.toFixed(1)}%`;
}
