import { type MarkdownNode, parseMarkdown } from '../../core/markdown-parser.ts';
import { storable } from '../../db/database.ts';
import { type Formatted, join, plain, slice, styled } from './formatted.ts';

const STYLES = { strong: 'bold', em: 'italic', s: 'strikethrough' } as const;
const CELL_GAP = ' · ';
const TASK = /^\[([ xX])\] /;

/** Turns Markdown into text and entities. Whatever it does not understand stays as it was written. */
export function render(markdown: string): Formatted {
  const source = storable(markdown);
  const whole = blocks(parseMarkdown(source), 0);
  const { length } = whole.text.trimEnd();
  return length > 0 ? slice(whole, 0, length) : plain(source.trim());
}

/** Blocks keep the blank line between them only where the source has one. */
function blocks(nodes: MarkdownNode[], depth: number): Formatted {
  return join(
    nodes.flatMap((node, at) => [plain(at === 0 ? '' : node.spaced ? '\n\n' : '\n'), block(node, depth)]),
  );
}

function block(node: MarkdownNode, depth: number): Formatted {
  const { type, token, children } = node;
  switch (type) {
    case 'heading':
      return styled(inline(children), { type: 'bold' });
    case 'fence':
    case 'code_block':
      return styled(plain(token.content.replace(/\n$/, '')), {
        type: 'pre',
        language: /^[\w+#-]+/.exec(token.info.trim())?.[0],
      });
    case 'blockquote':
      return styled(blocks(children, depth), { type: 'blockquote' });
    case 'bullet_list':
    case 'ordered_list':
      return join(
        children.map((item) => listItem(item, depth)),
        '\n',
      );
    case 'table':
      return table(children);
    case 'hr':
      return plain('———');
    default:
      return span(node);
  }
}

function listItem({ token, children }: MarkdownNode, depth: number): Formatted {
  const body = blocks(children, depth + 1);
  const [box = '', tick] = TASK.exec(body.text) ?? [];
  const bullet = box && (tick === ' ' ? '☐' : '☑');
  // The writer's own number, since "3." may be an answer rather than a position.
  const number = token.info && token.info + token.markup;
  const marker = [number, bullet].filter(Boolean).join(' ') || '•';
  return join([plain(`${'   '.repeat(depth)}${marker} `), slice(body, box.length, body.text.length)]);
}

/** Columns cannot line up on a phone, least of all in Chinese, so each row becomes a line. */
function table(rows: MarkdownNode[]): Formatted {
  const [head = [], ...body] = rows.map(({ children }) => children.map(span));
  const line = (cells: Formatted[]): Formatted =>
    join(
      cells.map((cell) => (cell.text ? cell : plain('–'))),
      CELL_GAP,
    );
  const heading = head.some(({ text }) => text) ? [styled(line(head), { type: 'bold' })] : [];
  return join([...heading, ...body.map(line)], '\n');
}

function inline(nodes: MarkdownNode[]): Formatted {
  return join(nodes.map(span));
}

function span(node: MarkdownNode): Formatted {
  const { type, token, children } = node;
  switch (type) {
    case 'strong':
    case 'em':
    case 's':
      return styled(inline(children), { type: STYLES[type] });
    case 'code_inline':
      return styled(plain(token.content), { type: 'code' });
    case 'softbreak':
    case 'hardbreak':
      return plain('\n');
    case 'link':
      return link(node);
    case 'image':
      // Its address is left out: fetching it could carry private words to whoever chose it.
      return plain(inline(children).text || '🖼');
    default:
      return children.length > 0 ? inline(children) : plain(token.content);
  }
}

function link({ token, children }: MarkdownNode): Formatted {
  const [label, href] = [inline(children), String(token.attrGet('href'))];
  if (label.text === href || token.markup === 'autolink') return label;
  if (!/^https?:\/\//i.test(href) || !URL.canParse(href)) return plain(`[${label.text}](${href})`);
  return label.text.trim() ? styled(label, { type: 'text_link', url: href }) : plain(href);
}
