import { charsetOf, decodeText, EncodingError } from '../../../core/text-file.ts';
import { ToolError } from '../../../core/tool-server.ts';
import { type Article, articleIn } from './article.ts';
import type { Download } from './download.ts';

export interface Page extends Article {
  url: string;
}

/** The readable part of a download. */
export async function pageOf(download: Download, signal: AbortSignal): Promise<Page> {
  const source = sourceOf(download);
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

function sourceOf({ bytes, contentType }: Download): string {
  try {
    // Nobody here can save the page again, so a broken character shows as one, as in a browser.
    return decodeText(bytes, { declared: charsetOf(bytes, contentType), ignoring: /\uFFFD/g });
  } catch (error) {
    if (!(error instanceof EncodingError)) throw error;
    throw new ToolError(
      'bad_input',
      'The page is not text in an encoding that can be told for certain. Try another.',
    );
  }
}
