// The cost of an answer from the model's bytes to Telegram's pieces, by its length and shape.
// Usage: node --max-old-space-size=256 --import tsx bench/long-answers.ts
// Fails if ten times the length costs far more than ten times as much, or if any answer passes the time cap.
import { MAX_ANSWER_CHARS, readAnswer } from '../agent/model/answer.ts';
import { Completion } from '../agent/model/completion.ts';
import { plainText } from '../core/markdown.ts';
import type { ModelRequest } from '../core/model.ts';
import { piecesOf } from '../dispatcher/send/pieces.ts';

const USUAL = MAX_ANSWER_CHARS / 10;
const TIME_CAP_MS = 1000;
/** Linear cost gives 10, and quadratic cost 100. */
const GROWTH_CAP = 35;
/** Shorter times are mostly noise. */
const FLOOR_MS = 1;
const SHAPES = [
  ...'!*_~`[]<>(|#\\& \n{"',
  ...[
    '> ',
    '- ',
    '1. ',
    '- a\n',
    '> a\n',
    '**a',
    '**a** ',
    '*a _b ',
    '[a](',
    '[a](http://b) ',
    '![',
    '| a |\n|-|\n',
  ],
  ...['http://a', '```\n', '<think>', '<tool_call>', '温度。', 'A plain sentence. '],
];

const request = { messages: [], tools: [{ name: 'call_service' }] } as unknown as ModelRequest;

function deliver(content: string): void {
  const completion = new Completion();
  completion.add({ choices: [{ message: { content } }] });
  completion.cutIfEndless();
  const text = readAnswer(completion, request, 'bench').message.content;
  plainText(text);
  piecesOf({ text });
}

/** The least processor time of three runs. */
function costMs(shape: string, length: number): number {
  const content = `${shape.repeat(length / shape.length - 1)}x`;
  const runs = [1, 2, 3].map(() => {
    const before = process.cpuUsage();
    deliver(content);
    const { user, system } = process.cpuUsage(before);
    return (user + system) / 1000;
  });
  return Math.min(...runs);
}

const rows = SHAPES.map((shape) => {
  const [usual = 0, tenfold = 0, farPastCap = 0] = [1, 10, 1000].map((times) => costMs(shape, USUAL * times));
  const ok = tenfold / Math.max(usual, FLOOR_MS) < GROWTH_CAP && Math.max(tenfold, farPastCap) < TIME_CAP_MS;
  return {
    shape,
    '3,200 ms': +usual.toFixed(1),
    '32,000 ms': +tenfold.toFixed(1),
    '3,200,000 ms': +farPastCap.toFixed(1),
    ok,
  };
});
console.table(rows);
console.log(`Peak memory: ${Math.round(process.resourceUsage().maxRSS / 1024)} MB`);
process.exitCode = rows.every(({ ok }) => ok) ? 0 : 1;
