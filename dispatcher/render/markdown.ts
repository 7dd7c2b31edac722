import { decodeHTMLStrict } from 'entities';
import type { MarkedToken, Token, Tokens } from 'marked';
import { storable } from '../../db/database.ts';
import { type Formatted, join, plain, slice, styled } from './formatted.ts';
import { lex, lexInline } from './lexer.ts';

const STYLES = { strong: 'bold', em: 'italic', del: 'strikethrough' } as const;
const CELL_GAP = ' · ';

/** Turns Markdown into text and entities. Whatever it does not understand stays as it was written. */
export function render(markdown: string): Formatted {
  const source = storable(markdown);
  try {
    const whole = blocks(lex(source), 0);
    const { length } = whole.text.trimEnd();
    return length > 0 ? slice(whole, 0, length) : plain(source.trim());
  } catch {
    // Nesting deep enough to overflow the stack.
    return plain(source);
  }
}

/** Blocks keep the blank line between them only where the source has one. */
function blocks(tokens: Token[], depth: number): Formatted {
  const parts: Formatted[] = [];
  let before = '';
  for (const token of tokens as MarkedToken[]) {
    if (token.type === 'space' || token.type === 'checkbox') {
      before += token.raw;
      continue;
    }
    if (parts.length > 0) parts.push(plain(/\n[ \t]*\n\s*$/.test(before) ? '\n\n' : '\n'));
    parts.push(block(token, depth));
    before = token.raw;
  }
  return join(parts);
}

function block(token: MarkedToken, depth: number): Formatted {
  switch (token.type) {
    case 'heading':
      return styled(inline(token.tokens), { type: 'bold' });
    case 'code':
      return styled(plain(token.text), { type: 'pre', language: /^[\w+#-]+/.exec(token.lang ?? '')?.[0] });
    case 'blockquote':
      return styled(blocks(token.tokens, depth), { type: 'blockquote' });
    case 'list':
      return join(
        token.items.map((item) => listItem(item, depth)),
        '\n',
      );
    case 'table':
      return table(token);
    case 'hr':
      return plain('———');
    default:
      return span(token);
  }
}

function listItem(item: Tokens.ListItem, depth: number): Formatted {
  const bullet = item.task ? (item.checked ? '☑' : '☐') : '•';
  // The writer's own number, since "3." may be an answer rather than a position.
  const marker = /^\s*(\d+[.)])/.exec(item.raw)?.[1] ?? bullet;
  return join([plain(`${'   '.repeat(depth)}${marker} `), blocks(item.tokens, depth + 1)]);
}

/** Columns cannot line up on a phone, least of all in Chinese, so each row becomes a line. */
function table({ raw, header }: Tokens.Table): Formatted {
  // Read from the source, because marked drops the cells of a row that is longer than its header.
  const [head = '', , ...rows] = raw.trim().split('\n');
  const line = (row: string): Formatted => {
    const cells = row
      .trim()
      .replace(/^\||(?<!\\)\|$/g, '')
      .split(/(?<!\\)\|/);
    const shown = cells.map((cell) => inline(lexInline(cell.trim().replaceAll('\\|', '|') || '–')));
    return join(shown, CELL_GAP);
  };
  const heading = header.some(({ text }) => text) ? [styled(line(head), { type: 'bold' })] : [];
  return join([...heading, ...rows.map(line)], '\n');
}

function inline(tokens: Token[]): Formatted {
  return join((tokens as MarkedToken[]).map(span));
}

function span(token: MarkedToken): Formatted {
  switch (token.type) {
    case 'strong':
    case 'em':
    case 'del':
      return styled(inline(token.tokens), { type: STYLES[token.type] });
    case 'codespan':
      return styled(plain(token.text), { type: 'code' });
    case 'escape':
      return plain(token.text);
    case 'br':
      return plain('\n');
    case 'checkbox':
      return plain('');
    case 'link':
      return link(token);
    case 'image':
      // Its address is left out: fetching it could carry private words to whoever chose it.
      return plain(token.text || '🖼');
    default:
      return 'tokens' in token && token.tokens ? inline(token.tokens) : plain(decodeHTMLStrict(token.raw));
  }
}

function link({ href, tokens, raw }: Tokens.Link): Formatted {
  const label = inline(tokens);
  if (label.text === href) return label;
  if (!/^https?:\/\//i.test(href) || !URL.canParse(href)) return plain(raw);
  return label.text.trim() ? styled(label, { type: 'text_link', url: href }) : plain(href);
}
