import { type Entity, type Formatted, slice } from './formatted.ts';

export const MESSAGE_LIMIT = 4096;
export const CAPTION_LIMIT = 1024;
/** Telegram ignores a message's formatting, links included, past this many entities. */
const ENTITY_LIMIT = 100;

/** Where to cut, best first. */
const BREAKS = [/\n\n/g, /\n/g, /[.!?] |[。！？；]/g, /[ ，、]/g];
const graphemes = new Intl.Segmenter();

function cutAt(text: string, start: number, furthest: number): number {
  if (furthest >= text.length) return text.length;
  const middle = Math.ceil((start + furthest) / 2);
  const window = text.slice(middle, furthest);
  for (const pattern of BREAKS) {
    const found = [...window.matchAll(pattern)].at(-1);
    if (found) return middle + found.index + found[0].length;
  }
  const whole = graphemes.segment(text.slice(start, furthest + 2)).containing(furthest - start)?.index;
  if (whole) return start + whole;
  return /[\udc00-\udfff]/.test(text.charAt(furthest)) ? furthest - 1 : furthest;
}

/** Pieces that Telegram accepts. Put together they are the whole, less any piece that is only white space. */
export function split(whole: Formatted, limit = MESSAGE_LIMIT): Formatted[] {
  const pieces: Formatted[] = [];
  const { text, entities } = whole;
  // Entities are in order, so each piece looks only at those that reach it.
  let near: Entity[] = [];
  let next = 0;
  for (let start = 0; start < text.length; ) {
    near = near.filter(({ offset, length }) => offset + length > start);
    for (let entity = entities[next]; entity && entity.offset < start + limit; entity = entities[++next])
      near.push(entity);
    const oneTooMany = Math.max((near[ENTITY_LIMIT]?.offset ?? 0) - start, 0);
    const end = cutAt(text, start, start + (oneTooMany || limit));
    pieces.push(slice({ text, entities: near }, start, end));
    start = end;
  }
  return pieces.filter((piece) => piece.text.trim());
}
