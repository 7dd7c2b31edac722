import markdownIt, { type MarkdownIt, type StateBlock, type StateInline, type Token } from 'markdown-it';

/** Deeper quotes and lists stay text. The parser would drop what lies past its own limit. */
const DEEPEST = 16;
const TABLE_RULE = /^\s*:?-+:?\s*$/;
const ADDRESS_REST = /(?<=https?):\/\/[\w.~:/?#@!$&'()+,;=%-]+/y;
/** 2*3*4, 3米*4米 and 2**8, each with the character before and after the stars. */
const ARITHMETIC = /^(?:[\w)]\*[\w(]|\p{L}\*\d|\d\*\*\d)$/u;

/** A block or a span, with what it holds. */
export interface MarkdownNode {
  /** The token's type, without `_open`. */
  type: string;
  token: Token;
  children: MarkdownNode[];
  /** A block that the source has a blank line before. */
  spaced: boolean;
}

/** Hearth's one way of reading Markdown. Its cost is linear in the length of the text, whatever its shape. */
export function createMarkdown({ html = false } = {}): MarkdownIt {
  const parser = markdownIt({ html, maxNesting: DEEPEST + 4 });
  // Outside a document, "[1]: https://…" is a source that must stay in sight.
  if (!html) parser.disable('reference');
  // Whoever shows a link decides which addresses are safe.
  parser.validateLink = () => true;
  parser.normalizeLink = (address) => address;
  parser.normalizeLinkText = (text) => text;
  parser.block.ruler.at('table', table, { alt: ['paragraph', 'reference'] });
  parser.block.ruler.before('table', 'too_deep', tooDeep);
  parser.inline.ruler.after('text', 'address', address);
  parser.inline.State = class extends parser.inline.State {
    override scanDelims(start: number, canSplitWord: boolean): Stars {
      const found = super.scanDelims(start, canSplitWord);
      return this.src[start] === '*' ? starsAt(this.src, start, found) : found;
    }
  };
  return parser;
}

type Stars = ReturnType<StateInline['scanDelims']>;

function starsAt(source: string, start: number, found: Stars): Stars {
  const { length } = found;
  const [before = ' ', after = ' '] = [source[start - 1], source[start + length]];
  if (length <= 2 && ARITHMETIC.test(before + '*'.repeat(length) + after))
    return { length, can_open: false, can_close: found.can_close && !/\d\d/.test(before + after) };
  // CommonMark wants a space after `**温度：**`, and Chinese has none.
  return length === 2 ? { length, can_open: /\S/.test(after), can_close: /\S/.test(before) } : found;
}

/** The underscores of a bare address are not emphasis. */
function address(state: StateInline, silent: boolean): boolean {
  ADDRESS_REST.lastIndex = state.pos;
  const [rest] = ADDRESS_REST.exec(state.src) ?? [];
  if (!rest || state.pos + rest.length > state.posMax) return false;
  if (!silent) state.pending += rest;
  state.pos += rest.length;
  return true;
}

function tooDeep(state: StateBlock, line: number): boolean {
  if (state.level < DEEPEST) return false;
  pushText(state, 'paragraph', 'p', lineOf(state, line));
  state.line = line + 1;
  return true;
}

/** Each row keeps the cells it was written with. The standard rule drops those that the header lacks. */
function table(state: StateBlock, first: number, end: number, silent: boolean): boolean {
  const isRow = (line: number): boolean => {
    const indent = (state.sCount[line] ?? 0) - state.blkIndent;
    return line < end && indent >= 0 && indent < 4 && lineOf(state, line).includes('|');
  };
  if (!isRow(first) || !isRow(first + 1)) return false;
  if (!cellsOf(lineOf(state, first + 1)).every((cell) => TABLE_RULE.test(cell))) return false;
  if (silent) return true;
  const pushRow = (line: number, tag: string): void => {
    state.push('tr_open', 'tr', 1);
    for (const cell of cellsOf(lineOf(state, line))) pushText(state, tag, tag, cell.replaceAll('\\|', '|'));
    state.push('tr_close', 'tr', -1);
  };
  const opening = state.push('table_open', 'table', 1);
  pushRow(first, 'th');
  for (state.line = first + 2; isRow(state.line); state.line++) pushRow(state.line, 'td');
  opening.map = [first, state.line];
  state.push('table_close', 'table', -1);
  return true;
}

function cellsOf(row: string): string[] {
  return row.replace(/^\||(?<!\\)\|$/g, '').split(/(?<!\\)\|/);
}

function lineOf({ src, bMarks, tShift, eMarks }: StateBlock, line: number): string {
  return src.slice((bMarks[line] ?? 0) + (tShift[line] ?? 0), eMarks[line]).trim();
}

function pushText(state: StateBlock, type: string, tag: string, text: string): void {
  state.push(`${type}_open`, tag, 1);
  Object.assign(state.push('inline', '', 0), { content: text.trim(), children: [] });
  state.push(`${type}_close`, tag, -1);
}

const messages = createMarkdown();

/** A message as a tree of bounded depth. HTML in it stays text. */
export function parseMarkdown(source: string): MarkdownNode[] {
  const blank = source.split(/\r\n?|\n/).map((line) => /^[\s>]*$/.test(line));
  return treeOf(messages.parse(source, {}), blank);
}

function treeOf(tokens: Token[], blank: boolean[]): MarkdownNode[] {
  const root: MarkdownNode[] = [];
  const outer: MarkdownNode[][] = [];
  const openSpans = new Map<string, number>();
  let siblings = root;
  for (const token of tokens) {
    const type = token.type.replace(/_(?:open|close)$/, '');
    if (token.nesting !== 0 && !token.block) {
      // Bold within bold adds nothing, and may go thousands deep.
      const before = openSpans.get(type) ?? 0;
      openSpans.set(type, before + token.nesting);
      if (Math.min(before, before + token.nesting) > 0) continue;
    }
    if (token.nesting < 0) {
      siblings = outer.pop() ?? root;
      continue;
    }
    const children = token.children ? treeOf(token.children, blank) : [];
    siblings.push({ type, token, children, spaced: blank[(token.map?.[0] ?? 0) - 1] ?? false });
    if (token.nesting > 0) {
      outer.push(siblings);
      siblings = children;
    }
  }
  return root;
}
