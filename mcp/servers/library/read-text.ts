import { convert, type FormatCallback } from 'html-to-text';
import { parseHTML } from 'linkedom';
import { createMarkdown } from '../../../core/markdown-parser.ts';
import { BLOCKS, keepFigures } from '../figures.mjs';
import type { Block } from './pieces.ts';

/** A private-use character, which marks headings in the converter's output. */
const HEADING = '\uF8FF';

/** A bare `<Mode>` in Markdown is a button's name, which HTML would take for a tag and drop. */
const BUTTON_NAME = /<(?=\p{Lu}[\p{L}\d -]*>)(?!(?:BR|HR|P|B|I|U|TABLE|T[RDH]|[OU]L|LI|DIV|H\d)>)/gu;
const markdown = createMarkdown({ html: true });
for (const rule of ['html_inline', 'html_block'])
  markdown.renderer.rules[rule] = (tokens, at) => tokens[at]?.content.replace(BUTTON_NAME, '&lt;') ?? '';
// An item keeps the number that it was written with. Only "1." throughout asks to be counted.
markdown.renderer.rules.list_item_open = (tokens, at) => {
  const number = Number(tokens[at]?.info);
  return number > 1 ? `</ol><ol start="${number}"><li>` : '<li>';
};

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
  const root = parseHTML('').document.createElement('div');
  // linkedom cannot walk an element that holds a doctype.
  root.innerHTML = html.replace(/<!doctype[^<>]*>/gi, '');
  keepFigures(root);
  const text = convert(root.innerHTML, {
    wordwrap: false,
    formatters: { heading, cell },
    selectors: [
      ...as('heading', 'h1', 'h2', 'h3', 'h4', 'h5', 'h6'),
      ...as('skip', 'img', 'nav', 'svg', 'noscript', 'template', 'hr'),
      ...as('inline', 'a'),
      ...as('block', ...BLOCKS),
      ...as('cell', 'td', 'th'),
    ],
  });
  return readPlain(text.replace(/ \|$/gm, '')).map((block) => ({
    text: block.text.replaceAll(HEADING, ''),
    isHeading: block.text.startsWith(HEADING),
  }));
}

export function readMarkdown(source: string): Block[] {
  // The parser would show a NUL as U+FFFD.
  return readHtml(markdown.render(source.replaceAll('\0', '')));
}
