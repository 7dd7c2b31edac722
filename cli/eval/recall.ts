import { DateTime } from 'luxon';
import { z } from 'zod';
import { SetupError } from '../../core/errors.ts';
import { groupBy } from '../../core/lists.ts';
import { operator } from '../../core/person.ts';
import { Passages } from '../../db/passages.ts';
import { openSearch } from '../../db/search/open.ts';
import type { Runtime } from '../../features/host.ts';
import { openLibrary } from '../../features/library/index.ts';
import type { Shelf } from '../../language/search/shelves.ts';
import { searchTalk } from '../../language/search/talk.ts';
import { piecesOf } from '../../mcp/servers/library/pieces.ts';
import { readPlain } from '../../mcp/servers/library/read-text.ts';
import { readRows } from './json-lines.ts';
import { documentQuestion, documentRow, messageQuestion, messageRow } from './recall-data.ts';

export interface RecallQuestion {
  dataset: string;
  supporting: string[];
  /** The corpus ids of the passages found, best first. */
  search(): Promise<(string | undefined)[]>;
}

/** Puts a corpus into the product's stores, and returns the questions to ask of it. */
export type RecallSet = (runtime: Runtime) => Promise<RecallQuestion[]>;

/** Reads and checks both files before any database is opened. */
export function readRecallSet(corpus: string, questions: string): RecallSet {
  const [first] = readSome(corpus, z.looseObject({}));
  return first && 'conversation' in first
    ? conversations(readSome(corpus, messageRow), readSome(questions, messageQuestion))
    : documents(readSome(corpus, documentRow), readSome(questions, documentQuestion));
}

function readSome<Row>(path: string, schema: z.ZodType<Row>): Row[] {
  const rows = readRows(path, schema);
  if (rows.length === 0) throw new SetupError(`${path}: the file is empty`);
  return rows;
}

function conversations(
  corpus: z.infer<typeof messageRow>[],
  questions: z.infer<typeof messageQuestion>[],
): RecallSet {
  return async (runtime) => {
    const { retriever } = openSearch(runtime);
    const passages = new Passages(runtime.storage.db);
    const shelfOf = (conversation: string): Shelf => `talk/${conversation}`;
    const ids = new Map<number, string | undefined>();
    for (const rows of groupBy(corpus, (row) => row.conversation)) {
      const stored = await passages.add(
        rows.map(({ conversation, time, speaker, text, image_caption }) => ({
          shelf: shelfOf(conversation),
          owner: operator.id,
          source: conversation,
          speaker,
          text: image_caption ? `${text} [${image_caption}]` : text,
          at: time,
        })),
      );
      stored.forEach(({ id }, at) => void ids.set(id, rows[at]?.id));
    }
    return questions.map(({ conversation, question, supporting_ids }) => ({
      dataset: 'memory',
      supporting: supporting_ids,
      async search() {
        // A question is asked when its conversation ends.
        const last = corpus.findLast((row) => row.conversation === conversation);
        const now = DateTime.fromMillis(last?.time ?? 0, { zone: 'utc' });
        const hits = await searchTalk(retriever, [shelfOf(conversation)], question, now);
        return hits.map(({ passage }) => ids.get(passage.id));
      },
    }));
  };
}

function documents(
  corpus: z.infer<typeof documentRow>[],
  questions: z.infer<typeof documentQuestion>[],
): RecallSet {
  return async (runtime) => {
    const library = openLibrary(runtime);
    const shelfOf = (dataset: string): Shelf => `library/${dataset}`;
    const asked = new Set(questions.map(({ dataset }) => dataset));
    const common = { owner: operator.id, pages: null, addedAt: runtime.clock.now() };
    await library.store(
      corpus.flatMap(({ dataset, title, text }, at) => {
        const document = {
          ...common,
          id: String(at),
          shelf: shelfOf(dataset),
          name: title,
          digest: String(at),
        };
        return asked.has(dataset) ? [{ document, title, pieces: piecesOf(readPlain(text)) }] : [];
      }),
    );
    return questions.map(({ dataset, question, supporting_ids }) => ({
      dataset,
      supporting: supporting_ids,
      async search() {
        const { passages } = await library.search([shelfOf(dataset)], question);
        return passages.map(({ source }) => corpus[Number(source)]?.id);
      },
    }));
  };
}
