import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import { getDocument } from 'pdfjs-dist/legacy/build/pdf.mjs';
import type { TextItem } from 'pdfjs-dist/types/src/display/api.js';
import { lowered, raised } from '../figures.mjs';
import type { Block } from './pieces.ts';
import { UnreadableError } from './unreadable.ts';

/** Type this much larger than the body's is a heading. */
const HEADING_SIZE = 1.15;
/** A gap of this many times the type size ends a paragraph. */
const PARAGRAPH_GAP = 1.7;
/** Type this much smaller than its line's, and shifted by this much of the line's size, is a power or an index. */
const SCRIPT_SIZE = 0.9;
const SCRIPT_SHIFT = 0.08;
/** A scan may still carry a stamp or a page number as text. */
const MIN_PAGE_CHARS = 12;

/** The radicals that Unicode's own normalisation leaves alone, each with its character. */
const RADICALS = new Map(
  '⺠民 ⻄西 ⻅见 ⻆角 ⻉贝 ⻋车 ⻓长 ⻔门 ⻘青 ⻚页 ⻛风 ⻜飞 ⻝食 ⻢马 ⻣骨 ⻥鱼 ⻦鸟 ⻨麦 ⻩黄 ⻬齐 ⻮齿 ⻰龙'
    .split(' ')
    .map(([radical, character]) => [radical, character]),
);

interface Line {
  text: string;
  size: number;
  y: number;
}

export async function readPdf(
  bytes: Uint8Array,
): Promise<{ blocks: Block[]; pages: number; blankPages: number }> {
  const pages = (await itemsOf(bytes)).map(linesOf);
  const charsOn = (lines: Line[]): number => lines.reduce((sum, { text }) => sum + text.length, 0);
  const blankPages = pages.filter((lines) => charsOn(lines) < MIN_PAGE_CHARS).length;
  if (blankPages === pages.length) throw new UnreadableError('scanned');
  const bodySize = commonestSize(pages.flat());
  const blocks = pages.flatMap((lines, at) => blocksOf(lines, bodySize, at + 1));
  return { blocks, pages: pages.length, blankPages };
}

async function itemsOf(bytes: Uint8Array): Promise<TextItem[][]> {
  const folder = dirname(createRequire(import.meta.url).resolve('pdfjs-dist/package.json'));
  const task = getDocument({
    data: new Uint8Array(bytes),
    // Chinese manuals often name a standard encoding instead of embedding one.
    cMapUrl: `${folder}/cmaps/`,
    standardFontDataUrl: `${folder}/standard_fonts/`,
    isEvalSupported: false,
    verbosity: 0,
  });
  try {
    const pdf = await task.promise;
    const pages: TextItem[][] = [];
    for (let number = 1; number <= pdf.numPages; number++) {
      const { items } = await (await pdf.getPage(number)).getTextContent();
      pages.push(items.filter((item) => 'str' in item));
    }
    return pages;
  } catch (error) {
    throw new UnreadableError((error as Error).name === 'PasswordException' ? 'encrypted' : 'damaged');
  } finally {
    await task.destroy();
  }
}

function linesOf(items: TextItem[]): Line[] {
  const lines: Line[] = [];
  let line: Line | undefined;
  for (const { str, height: fontSize, transform, hasEOL } of items) {
    const y = Number(transform[5]);
    if (str.trim() && (!line || Math.abs(line.y - y) > fontSize)) {
      line = { text: '', size: fontSize, y };
      lines.push(line);
    }
    if (line) line.text += asPlaced(asTyped(str), fontSize, y, line);
    if (hasEOL) line = undefined;
  }
  return lines;
}

/** A PDF has no superscripts, only small type off the line, which would turn 10² into 102. */
function asPlaced(text: string, size: number, y: number, line: Line): string {
  const shift = (y - line.y) / line.size;
  const isScript = size < line.size * SCRIPT_SIZE && Math.abs(shift) > SCRIPT_SHIFT;
  if (!isScript || !/^\S{1,6}$/.test(text.trim())) return text;
  return shift > 0 ? raised(text) : lowered(text);
}

/** Fonts often report a ligature, or the radical that looks like a character, and nobody searches for those. */
function asTyped(text: string): string {
  return text.replace(
    /[\u2e80-\u2fdf\ufb00-\ufb06]/g,
    (sign) => RADICALS.get(sign) ?? sign.normalize('NFKC'),
  );
}

function commonestSize(lines: Line[]): number {
  const chars = new Map<number, number>();
  for (const { size, text } of lines)
    chars.set(Math.round(size), (chars.get(Math.round(size)) ?? 0) + text.length);
  return [...chars].sort((a, b) => b[1] - a[1])[0]?.[0] ?? 0;
}

function blocksOf(lines: Line[], bodySize: number, page: number): Block[] {
  const blocks: Block[] = [];
  lines.forEach(({ text, size, y }, at) => {
    const isHeading = size >= bodySize * HEADING_SIZE;
    const block = blocks.at(-1);
    const gap = Math.abs((lines[at - 1]?.y ?? y) - y);
    if (block && block.isHeading === isHeading && gap < size * PARAGRAPH_GAP)
      block.text = joined(block.text, text.trim());
    else blocks.push({ text: text.trim(), isHeading, page });
  });
  return blocks;
}

/** A line break inside a Chinese word, or after a word's hyphen, is no space. */
function joined(before: string, after: string): string {
  const seam = before.slice(-2) + after.slice(0, 1);
  if (/\p{Ll}-\p{Ll}$/u.test(seam)) return before.slice(0, -1) + after;
  return /[\p{Script=Han}，、]\p{Script=Han}$/u.test(seam) ? before + after : `${before} ${after}`;
}
