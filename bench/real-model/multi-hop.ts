// Usage: multi-hop.ts DIR RESULTS. Asks the first 20 HotpotQA questions of DIR, with its passages in the library.
import { appendFileSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { mentions } from '../../cli/eval/home-score.ts';
import { readRows } from '../../cli/eval/json-lines.ts';
import { documentRow } from '../../cli/eval/recall-data.ts';
import { admin } from '../../cli/eval/take-turn.ts';
import { openLibrary } from '../../features/library/index.ts';
import { shelfOf } from '../../language/search/shelves.ts';
import { piecesOf } from '../../mcp/servers/library/pieces.ts';
import { readPlain } from '../../mcp/servers/library/read-text.ts';
import { show, withHearth } from './session.ts';

const QUESTIONS = 20;
const [dir = '', file = ''] = process.argv.slice(2);

const question = z.object({
  id: z.string(),
  dataset: z.string(),
  question: z.string(),
  answers: z.array(z.string()).catch([]),
});
const result = z.object({
  id: z.string(),
  right: z.boolean(),
  calls: z.array(z.string()),
  modelCalls: z.number(),
  inputTokens: z.number(),
  cachedTokens: z.number(),
  outputTokens: z.number(),
});
const results = () => (existsSync(file) ? readRows(file, result) : []);
const isHotpot = ({ dataset }: { dataset: string }) => dataset === 'hotpotqa';

const done = new Set(results().map(({ id }) => id));
const questions = readRows(join(dir, 'questions.jsonl'), question).filter(isHotpot).slice(0, QUESTIONS);
const corpus = readRows(join(dir, 'corpus.jsonl'), documentRow).filter(isHotpot);

await withHearth({}, async (newChat, runtime) => {
  const common = {
    owner: admin.id,
    shelf: shelfOf('library', admin.id, true),
    pages: null,
    addedAt: Date.now(),
  };
  await openLibrary(runtime).store(
    corpus.map(({ id, title, text }) => ({
      document: { ...common, id, name: title, digest: id },
      title,
      pieces: piecesOf(readPlain(text)),
    })),
  );
  for (const { id, question, answers } of questions.filter(({ id }) => !done.has(id))) {
    const exchange = await newChat()(`Look in our library: ${question}`);
    const right = answers.some((answer) => mentions(exchange.reply, answer));
    appendFileSync(file, `${JSON.stringify({ id, right, answers, ...exchange })}\n`);
    show(exchange);
  }
});

const all = results();
const mean = (of: (each: z.infer<typeof result>) => number) =>
  Number((all.reduce((sum, each) => sum + of(each), 0) / all.length).toFixed(1));
console.table({
  questions: all.length,
  'replies that hold the answer': all.filter(({ right }) => right).length,
  'tool calls each': mean(({ calls }) => calls.length),
  'model calls each': mean(({ modelCalls }) => modelCalls),
  'input tokens each': mean(({ inputTokens }) => inputTokens),
  'cached tokens each': mean(({ cachedTokens }) => cachedTokens),
  'output tokens each': mean(({ outputTokens }) => outputTokens),
});
