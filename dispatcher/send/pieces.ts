import type { Button, FileRef, Reply } from '../../core/reply.ts';
import type { ApiError } from '../api.ts';
import { type Formatted, plain, unformatted } from '../render/formatted.ts';
import { render } from '../render/markdown.ts';
import { CAPTION_LIMIT, MESSAGE_LIMIT, split } from '../render/split.ts';

/** One Telegram message of a reply. */
export interface Piece {
  /** The text, or the file's caption. */
  body: Formatted;
  buttons?: Button[][];
  file?: FileRef;
  silent?: boolean;
}

/** Below this, a complaint about length cannot be about the text. */
const SHORTEST_TO_SPLIT = 200;
const SPARE_PIECES = 4;

/** Buttons go under the last piece. They need some text to stand under. */
function textPieces(bodies: Formatted[], buttons: Piece['buttons']): Piece[] {
  const shown = bodies.length === 0 && buttons ? [plain('…')] : bodies;
  return shown.map((body, at) => (at === shown.length - 1 ? { body, buttons } : { body }));
}

/** Formatting so dense that it would take dozens of messages, and hold up the chat, is left out. */
function bodiesOf(whole: Formatted): Formatted[] {
  const bodies = split(whole);
  const isFlood = bodies.length > SPARE_PIECES + (2 * whole.text.length) / MESSAGE_LIMIT;
  return isFlood ? split(unformatted(whole)) : bodies;
}

/** The same reply always gives the same pieces, so a delivery can resume in the middle. */
export function piecesOf(reply: Reply): Piece[] {
  return contentsOf(reply).map((piece) => (reply.silent ? { ...piece, silent: true } : piece));
}

function contentsOf({ text, files = [], buttons: rows }: Reply): Piece[] {
  const buttons = rows?.some((row) => row.length > 0) ? rows : undefined;
  const bodies = bodiesOf(render(text));
  const [body = plain('')] = bodies;
  if (files.length === 1 && bodies.length <= 1 && body.text.length <= CAPTION_LIMIT)
    return [{ body, buttons, file: files[0] }];
  return [...textPieces(bodies, buttons), ...files.map((file) => ({ body: plain(''), file }))];
}

/** What to send instead of a piece that Telegram refused. Each answer is simpler, so trying again ends. */
export function simplified(piece: Piece, error: ApiError): Piece[] | undefined {
  const { body, buttons, file } = piece;
  const aboutButtons = error.says(/button|markup/i);
  if (aboutButtons && buttons) return [{ body, file }];
  if (file) {
    if (body.text && error.says(/caption|entit/i))
      return [{ body: plain(''), file }, ...textPieces([body], buttons)];
    const isAboutKind = error.code === 400 && file.kind !== 'document';
    return isAboutKind ? [{ ...piece, file: { ...file, kind: 'document' } }] : undefined;
  }
  if (error.says(/too.long/i) && body.text.length >= SHORTEST_TO_SPLIT)
    return textPieces(split(body, Math.ceil(body.text.length * 0.6)), buttons);
  return body.entities.length > 0 ? textPieces(split(unformatted(body)), buttons) : undefined;
}
