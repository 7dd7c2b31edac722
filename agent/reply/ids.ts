import { escapeMarkdown } from '../../core/markdown.ts';
import { hasCue } from '../cues.ts';
import type { Loop } from '../state.ts';

/** How every result names an entity. */
const ROW = /"id":"([a-z_]+\.\w+)","name":("(?:[^"\\]|\\.)*")/g;
/** An id, with the brackets or quotes around it. */
const ID = /( ?[(（](?:(?:entity )?id:? )?)?[`'"]?\b([a-z_]+\.\w+)[`'"]?([)）])?/gi;

/**
 * Puts names in the place of entity ids. The names come from what the model was shown in this turn,
 * never from the home, so an id that it guessed tells nothing of a device that the person may not see.
 */
export function withoutIds(answer: string, { request, context, messages }: Loop): string {
  if (hasCue('about_tools', request.text)) return answer;
  const shown = [context, ...messages.filter(({ role }) => role === 'tool').map(({ content }) => content)];
  const names = new Map([...shown.join('\n').matchAll(ROW)].map(([, id, name]) => [id, name]));
  return answer.replace(ID, (whole, opening = '', id: string, closing = '') => {
    const name = names.get(id);
    if (!name) return whole;
    return opening && closing ? '' : opening + escapeMarkdown(JSON.parse(name)) + closing;
  });
}
