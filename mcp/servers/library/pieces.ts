import { stripVTControlCharacters } from 'node:util';
import { estimateTokens } from '../../../language/search/tokens.ts';

/** A paragraph or a heading, as a reader of some format found it. */
export interface Block {
  text: string;
  isHeading?: boolean;
  page?: number;
}

/** What is searched and cited. It never crosses a page or a heading. */
export interface Piece {
  text: string;
  heading?: string;
  page?: number;
}

/** Paragraphs are joined up to the first size, and one is split only above the second. */
const JOIN_TOKENS = 180;
const SPLIT_TOKENS = 400;
const MAX_HEADING_CHARS = 100;
const SENTENCE_END = /(?<=[.!?]\s|[。！？；\n])/;

export function piecesOf(blocks: Block[]): Piece[] {
  const pieces: Piece[] = [];
  let heading: string | undefined;
  let open: Piece | undefined;
  let onlyHeadings = false;
  for (const { text: found, page, isHeading: marked } of blocks) {
    const whole = tidied(found);
    const isHeading = marked && whole.length <= MAX_HEADING_CHARS;
    if (isHeading) heading = whole;
    for (const text of split(whole)) {
      const hasRoom = !isHeading && estimateTokens(`${open?.text}${text}`) <= JOIN_TOKENS;
      const keepsHeading = onlyHeadings && estimateTokens(open?.text ?? '') < JOIN_TOKENS;
      if (open && open.page === page && (keepsHeading || hasRoom)) {
        Object.assign(open, { heading, text: `${open.text}\n${text}` });
      } else {
        open = { text, heading, page };
        pieces.push(open);
      }
      onlyHeadings = Boolean(isHeading);
    }
  }
  return pieces;
}

function tidied(text: string): string {
  return stripVTControlCharacters(text)
    .replace(/(?!\s)\p{Cc}/gu, '')
    .replace(/[^\S\n]+/g, ' ')
    .replace(/ ?\n ?/g, '\n')
    .trim();
}

/** Into parts of much the same size, between sentences where there are any. */
function split(text: string): string[] {
  const total = estimateTokens(text);
  if (total <= SPLIT_TOKENS) return text ? [text] : [];
  const size = total / Math.ceil(total / (SPLIT_TOKENS * 0.75));
  const parts = [''];
  let tokens = 0;
  for (const sentence of sentencesOf(text)) {
    if (tokens >= size || tokens + estimateTokens(sentence) > SPLIT_TOKENS) {
      parts.push('');
      tokens = 0;
    }
    parts[parts.length - 1] += sentence;
    tokens += estimateTokens(sentence);
  }
  return parts.map((part) => part.trim()).filter(Boolean);
}

/** Joined, they are the text again. A run with no full stop is cut at a space if it has one, and not within a number. */
export function sentencesOf(text: string): string[] {
  return text
    .split(SENTENCE_END)
    .flatMap((sentence) => sentence.match(/.{1,300}(?:\s|$)|.{1,300}(?<![\d.,/])|.{1,300}/gsu) ?? []);
}
