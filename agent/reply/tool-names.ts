import { label } from '../../core/translate.ts';
import { succeeded } from '../calls/outcomes.ts';
import { hasCue } from '../cues.ts';
import type { Loop } from '../state.ts';
import type { Work } from '../work.ts';

const MENTION = /(?:the )?`?([\w-]+)`?(?: tool\b| function\b| ?工具| (?=\p{sc=Han}))?/giu;

/**
 * The first tool that an answer names to someone who did not ask about tools. One with a name of one
 * word, such as `remember`, is also plain English.
 */
export function toolNamedIn(answer: string, { offered = [], request }: Loop): string | undefined {
  if (
    hasCue('about_tools', request.text) ||
    offered.some((name) => name.includes('_') && request.text.includes(name))
  )
    return undefined;
  return offered
    .filter((name) => name.includes('_') && answer.includes(name))
    .sort((a, b) => answer.indexOf(a) - answer.indexOf(b))[0];
}

/** Says "the search" where the answer credits a tool that it read with. */
export function withoutToolNames(answer: string, loop: Loop, { ledger, turn }: Work): string {
  if (!toolNamedIn(answer, loop)) return answer;
  const read = ledger.outcomes.filter((outcome) => outcome.effect === 'read' && succeeded(outcome));
  return answer.replace(MENTION, (mention, name: string, at: number) => {
    if (!name.includes('_') || !read.some(({ call }) => call.name === name)) return mention;
    const words = label(turn.language, 'agent:the_search');
    return at === 0 ? words.charAt(0).toUpperCase() + words.slice(1) : words;
  });
}
