import { decodeText } from '../../../core/text-file.ts';
import { ToolError } from '../define.ts';
import { type Article, articleIn } from './article.ts';
import type { Download } from './download.ts';

export interface Page extends Article {
  url: string;
}

/** The readable part of a download. */
export async function pageOf(download: Download, signal: AbortSignal): Promise<Page> {
  const source = decode(download);
  const isHtml = download.contentType ? /html/i.test(download.contentType) : /^\s*</.test(source);
  const article = isHtml ? await articleIn(source, signal) : { title: '', text: source };
  const text = article.text
    .replace(/[^\S\n]+/g, ' ')
    .replace(/ ?\n\s*/g, '\n')
    .trim();
  if (!text)
    throw new ToolError('bad_input', 'The page has no readable text; it may need a browser. Try another.');
  return { url: download.url, title: article.title.slice(0, 120) || new URL(download.url).host, text };
}

function decode({ bytes, contentType }: Download): string {
  const declared = `${contentType} ${bytes.toString('latin1', 0, 2048)}`;
  const charset = /charset\s*=\s*["']?([\w-]+)/i.exec(declared)?.[1] ?? 'utf-8';
  // Pages that claim UTF-8 or Latin-1 are often something else, and those can be told from the bytes.
  if (/^(utf|iso-8859-1$|windows-1252|us-ascii)/i.test(charset)) return decodeText(bytes);
  try {
    return new TextDecoder(charset, { fatal: true }).decode(bytes);
  } catch {
    return decodeText(bytes);
  }
}
