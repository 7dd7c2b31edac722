import type { Terms } from '../../../language/search/passage.ts';
import { scoreOf, termsOf } from '../../../language/search/terms.ts';
import { sentencesOf } from './pieces.ts';

/** The run of sentences, within a length, that holds most of what was asked. */
export function excerptOf(text: string, weights: Terms, chars: number): string {
  const sentences = sentencesOf(text).map((sentence) => sentence.replace(/\s+/g, ' '));
  const runs = sentences.map((_, start) => {
    const rest = sentences.slice(start).join('').trim();
    const run =
      rest.length <= chars
        ? rest
        : `${rest.slice(0, chars).replace(/ \S{0,20}$|[\d.,/]{1,20}$|\p{Surrogate}$/u, '')}…`;
    const score = scoreOf(weights, new Map(termsOf(run).map((term) => [term, 1])));
    const opening = scoreOf(weights, new Map(termsOf(sentences[start] ?? '').map((term) => [term, 1])));
    // An answer tends to follow the words of its question, so a run should open with them.
    return { text: start > 0 ? `…${run}` : run, score: score + opening / 100 };
  });
  if (text.length <= chars) return runs[0]?.text ?? '';
  return runs.reduce((best, run) => (run.score > best.score ? run : best)).text;
}
