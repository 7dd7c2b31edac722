import { type MarkdownNode, parseMarkdown } from './markdown-parser.ts';

/** Makes outside text safe to place inside a line of Markdown. */
export function escapeMarkdown(text: string): string {
  return text
    .replace(/\s+/g, (space) => (space.includes('\n') ? ' ' : space))
    .replace(/[\\*`[\]<>~|]|&(?=#?\w+;)|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])/gu, '\\$&')
    .replace(/:(?=\/\/)|(?<=www)\./gi, '\\$&')
    .replace(/^(\s*)([#+-])(?=[\s#-]|$)/, '$1\\$2')
    .replace(/^(\s*\d+)([.)])(?=\s)/, '$1\\$2');
}

/** One line that opens with a letter and has no sign of markup reads as it is written. */
const UNMARKED = /^\p{L}[^\\*_`[<~&\p{Cc}]*$/u;

/** Markdown as it reads, for the terminal and for the model's history. */
export function plainText(markdown: string): string {
  return (UNMARKED.test(markdown) ? markdown : blocksText(parseMarkdown(markdown))).trim();
}

function blocksText(blocks: MarkdownNode[]): string {
  return blocks.map((block, at) => (at === 0 ? '' : block.spaced ? '\n\n' : '\n') + textOf(block)).join('');
}

function textOf({ type, token, children }: MarkdownNode): string {
  const inner = (gap = ''): string => children.map(textOf).join(gap);
  switch (type) {
    case 'bullet_list':
      return children.map((item) => `• ${textOf(item)}`).join('\n');
    case 'ordered_list':
      return children
        .map((item, at) => `${Number(token.attrGet('start') ?? 1) + at}. ${textOf(item)}`)
        .join('\n');
    case 'list_item':
    case 'blockquote':
      return blocksText(children);
    case 'link': {
      const [text, href] = [inner(), token.attrGet('href')];
      return text === href || token.markup === 'autolink' ? text : `${text} (${href})`;
    }
    case 'table':
      return inner('\n');
    case 'tr':
      return inner(' | ');
    case 'softbreak':
    case 'hardbreak':
      return '\n';
    case 'hr':
      return '---';
    case 'fence':
    case 'code_block':
      return token.content.replace(/\n$/, '');
    default:
      return children.length > 0 ? inner() : token.content;
  }
}
