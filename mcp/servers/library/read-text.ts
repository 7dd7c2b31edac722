import { convert, type FormatCallback } from 'html-to-text';
import { parse } from 'marked';
import type { Block } from './pieces.ts';

/** A private-use character, which marks headings in the converter's output. */
const HEADING = '\uF8FF';

const heading: FormatCallback = (element, walk, builder) => {
  builder.openBlock({ leadingLineBreaks: 2 });
  builder.addInline(HEADING);
  walk(element.children, builder);
  builder.closeBlock({ trailingLineBreaks: 2 });
};

const cell: FormatCallback = (element, walk, builder) => {
  walk(element.children, builder);
  builder.addInline(' | ');
};

export function readPlain(text: string): Block[] {
  return text.split(/\n\s*\n/).map((paragraph) => ({ text: paragraph }));
}

export function readHtml(html: string): Block[] {
  const as = (format: string, ...selectors: string[]): { selector: string; format: string }[] =>
    selectors.map((selector) => ({ selector, format }));
  const text = convert(html, {
    wordwrap: false,
    formatters: { heading, cell },
    selectors: [
      ...as('heading', 'h1', 'h2', 'h3', 'h4', 'h5', 'h6'),
      ...as('skip', 'img', 'nav', 'svg', 'noscript', 'template', 'hr'),
      ...as('inline', 'a'),
      ...as('block', 'tr'),
      ...as('cell', 'td', 'th'),
    ],
  });
  return readPlain(text.replace(/ \|$/gm, '')).map((block) => ({
    text: block.text.replaceAll(HEADING, ''),
    isHeading: block.text.startsWith(HEADING),
  }));
}

export function readMarkdown(markdown: string): Block[] {
  return readHtml(parse(markdown, { async: false }));
}
