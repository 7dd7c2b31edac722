import { Lexer, type MarkedToken, type Token } from 'marked';

const BLOCKS = new Set(['paragraph', 'heading', 'list', 'table', 'code', 'blockquote']);

/** Makes outside text safe to place inside a line of Markdown. */
export function escapeMarkdown(text: string): string {
  return text
    .replace(/\s*\n\s*/g, ' ')
    .replace(/[\\*`[\]<>~|]|&(?=#?\w+;)|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])/gu, '\\$&')
    .replace(/:(?=\/\/)|(?<=www)\./gi, '\\$&')
    .replace(/^(\s*)([#+-])(?=[\s#-]|$)/, '$1\\$2')
    .replace(/^(\s*\d+)([.)])(?=\s)/, '$1\\$2');
}

/** Markdown as it reads, for the terminal and for the model's history. */
export function plainText(markdown: string): string {
  // A lone tilde is a range (20~25°C), never a strikethrough.
  return textOf(Lexer.lex(markdown.replace(/(?<![\\~])~(?!~)/g, '\\~'))).trim();
}

function textOf(tokens: Token[]): string {
  return (tokens as MarkedToken[]).reduce((text, token) => {
    const gap = BLOCKS.has(token.type) && text && !text.endsWith('\n') ? '\n' : '';
    return text + gap + tokenText(token);
  }, '');
}

function tokenText(token: MarkedToken): string {
  switch (token.type) {
    case 'list':
      return token.items
        .map(
          (item, at) =>
            `${token.ordered ? `${Number(token.start) + at}.` : '•'} ${textOf(item.tokens).trim()}`,
        )
        .join('\n');
    case 'link':
      return token.text === token.href ? token.href : `${textOf(token.tokens)} (${token.href})`;
    case 'table':
      return [token.header, ...token.rows]
        .map((row) => row.map((cell) => textOf(cell.tokens)).join(' | '))
        .join('\n');
    case 'br':
      return '\n';
    case 'escape':
    case 'codespan':
    case 'code':
      return token.text;
    default:
      return 'tokens' in token && token.tokens ? textOf(token.tokens) : token.raw;
  }
}
