import type { Choice } from '../../core/question.ts';
import { ordinalOf } from '../cues.ts';

/** The choice that typed words pick: by its label, its number or "the second one". */
export function choiceIn(text: string, choices: Choice[]): Choice | undefined {
  const words = bare(text);
  const named = choices.filter(({ label }) => bare(label) === words);
  if (named.length === 1) return named[0];
  const at = /^\d$/.test(words) ? Number(words) - 1 : ordinalOf(text);
  return at === undefined ? undefined : choices[at];
}

export function bare(text: string): string {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}
