import type { Choice } from '../../core/question.ts';
import { utteranceOf } from '../../language/utterance.ts';
import { fold } from '../../language/words.ts';
import { ordinalOf } from '../cues.ts';

/** The choice that typed words pick: by its label, its number or "the second one". */
export function choiceIn(text: string, choices: Choice[]): Choice | undefined {
  const { gist } = utteranceOf(text);
  const words = bare(gist);
  const named = choices.filter(({ label }) => [bare(text), words].includes(bare(label)));
  if (named.length === 1) return named[0];
  const at = /^\d$/.test(words) ? Number(words) - 1 : ordinalOf(gist);
  return at === undefined ? undefined : choices[at];
}

function bare(text: string): string {
  return fold(text)
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}
