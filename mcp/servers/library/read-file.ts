import { extname } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { charsetOf, decodeText, EncodingError } from '../../../core/text-file.ts';
import { estimateTokens } from '../../../language/search/tokens.ts';
import { type Block, type Piece, piecesOf } from './pieces.ts';
import { UnreadableError } from './unreadable.ts';

/** About a thousand full pages. */
const MAX_TOKENS = 600_000;

/** Rich text, and a page saved as one MHTML file: text to look at, but with the words in escape codes. */
const ENCODED = /^\{\\rtf|^Content-Type: multipart\/related/im;

export interface SentFile {
  name: string;
  bytes: Uint8Array;
}

export interface Contents {
  pieces: Piece[];
  pages?: number;
  /** Pages with no text to read, which are most likely scans. */
  blankPages?: number;
}

/** Goes by what is in the file before its name: phones rename files and mislabel their types. */
export async function contentsOf({ name, bytes }: SentFile): Promise<Contents> {
  const isPdf = /^%PDF-\d/m.test(Buffer.from(bytes.subarray(0, 1024)).toString());
  const { blocks, ...counts } = isPdf
    ? await (await import('./read-pdf.ts')).readPdf(bytes)
    : { blocks: await blocksOfText(extname(name).toLowerCase(), bytes) };
  if (blocks.reduce((sum, { text }) => sum + estimateTokens(text), 0) > MAX_TOKENS)
    throw new UnreadableError('tooLong');
  const pieces = piecesOf(blocks);
  if (pieces.length === 0) throw new UnreadableError('empty');
  return { pieces, ...counts };
}

async function blocksOfText(extension: string, bytes: Uint8Array): Promise<Block[]> {
  if (extension === '.pdf' && bytes.length > 0) throw new UnreadableError('damaged');
  const start = Buffer.from(bytes.subarray(0, 1024)).toString();
  const text = textOf(bytes, isPage(extension, start) ? charsetOf(bytes) : undefined);
  if (looksBinary(text) || ENCODED.test(text.slice(0, 2000))) throw new UnreadableError('format');
  const { readHtml, readMarkdown, readPlain } = await import('./read-text.ts');
  if (isPage(extension, text)) return readHtml(text);
  if (estimateTokens(text) > MAX_TOKENS) throw new UnreadableError('tooLong');
  return /^\.(md|markdown)$/.test(extension) ? readMarkdown(text) : readPlain(text);
}

function isPage(extension: string, text: string): boolean {
  return /^\.x?html?$/.test(extension) || /^\s*<(!doctype html|html)/i.test(text);
}

function textOf(bytes: Uint8Array, declared: string | undefined): string {
  try {
    return decodeText(bytes, { declared });
  } catch (error) {
    if (!(error instanceof EncodingError)) throw error;
    throw new UnreadableError(error.encodings.length > 0 ? 'encoding' : 'format', error.encodings);
  }
}

/** Read as UTF-16, bytes that are not text give private and unassigned characters instead of control codes. */
function looksBinary(text: string): boolean {
  const head = stripVTControlCharacters(text.slice(0, 4000));
  const odd = head.match(/(?![\t\n\f])[\p{Cc}\p{Co}\p{Cn}\uFFFD]/gu)?.length ?? 0;
  return odd > Math.max(2, head.length * 0.02);
}
