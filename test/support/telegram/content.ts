import { badRequest } from './refusal.ts';

export interface Entity {
  type: string;
  offset: number;
  length: number;
  url?: string;
  language?: string;
}

export interface InlineButton {
  text: string;
  callback_data?: string;
  url?: string;
}

export interface Content {
  text: string;
  entities: Entity[];
}

const TAGS: Record<string, string> = {
  b: 'bold',
  strong: 'bold',
  i: 'italic',
  em: 'italic',
  u: 'underline',
  ins: 'underline',
  s: 'strikethrough',
  strike: 'strikethrough',
  del: 'strikethrough',
  'tg-spoiler': 'spoiler',
  span: 'spoiler',
  a: 'text_link',
  code: 'code',
  pre: 'pre',
  blockquote: 'blockquote',
  'tg-emoji': 'custom_emoji',
  'tg-time': 'date_time',
};
const TYPES = new Set([...Object.values(TAGS), 'expandable_blockquote', 'mention', 'bot_command', 'url']);
const NAMED: Record<string, string> = { lt: '<', gt: '>', amp: '&', quot: '"' };

const unparsable = (why: string) => badRequest(`can't parse entities: ${why}`);

function decode(html: string): string {
  return html.replace(/&(?:#x([\da-f]+)|#(\d+)|(lt|gt|amp|quot));/gi, (whole, hex, decimal, name) => {
    if (name) return NAMED[name] ?? whole;
    const code = hex ? Number.parseInt(hex, 16) : Number(decimal);
    return code > 0 && code <= 0x10ffff ? String.fromCodePoint(code) : whole;
  });
}

function parseHtml(html: string): Content {
  const entities: Entity[] = [];
  const open: (Omit<Entity, 'length'> & { tag: string })[] = [];
  let text = '';
  for (const { 0: part, index } of html.matchAll(/<[^>]*>?|[^<]+/g)) {
    if (!part.startsWith('<')) {
      text += decode(part);
      continue;
    }
    const at = `at byte offset ${Buffer.byteLength(html.slice(0, index))}`;
    const [, slash, name = ''] = /^<(\/?)([^\s>]*)/.exec(part) ?? [];
    const tag = name.toLowerCase();
    if (!part.endsWith('>')) throw unparsable(`Unclosed start tag ${at}`);
    if (slash) {
      const last = open.pop();
      if (!last) throw unparsable(`Unexpected end tag ${at}`);
      const { tag: expected, ...entity } = last;
      if (expected !== tag) throw unparsable(`Unmatched end tag ${at}, expected "</${expected}>"`);
      if (text.length > entity.offset) entities.push({ ...entity, length: text.length - entity.offset });
    } else {
      const type = TAGS[tag];
      if (!type || (tag === 'span' && !part.includes('tg-spoiler')))
        throw unparsable(`Unsupported start tag "${tag}" ${at}`);
      const href = /href="([^"]*)"/.exec(part)?.[1];
      open.push({ tag, type, offset: text.length, ...(href && { url: decode(href) }) });
    }
  }
  if (open[0]) throw unparsable(`Can't find end tag corresponding to start tag "${open[0].tag}"`);
  return { text, entities: entities.sort((a, b) => a.offset - b.offset) };
}

function checkEntity(text: string, { type, offset, length, url }: Entity): void {
  if (!TYPES.has(type)) throw unparsable(`Unsupported type "${type}"`);
  if (!Number.isInteger(offset) || !Number.isInteger(length) || offset < 0 || length <= 0)
    throw unparsable('Receive an entity with incorrect offset or length');
  if (offset + length > text.length) throw unparsable('Entity ends after the end of the text');
  if ([offset, offset + length].some((at) => /[\udc00-\udfff]/.test(text.charAt(at))))
    throw unparsable('Entity begins or ends in a middle of a UTF-16 symbol');
  if (type === 'text_link' && !URL.canParse(url ?? '')) throw badRequest('entity URL is invalid');
}

/** A message's text or a caption, as Telegram would store it. */
export function readContent(
  kind: 'message' | 'caption',
  raw: unknown,
  parseMode: string | undefined,
  entities: Entity[] = [],
): Content {
  const source = String(raw ?? '');
  if (/\p{Surrogate}/u.test(source)) throw badRequest('text must be encoded in UTF-8');
  if (Buffer.byteLength(source) > 32_768) throw badRequest('text is too long');
  if (parseMode && parseMode.toLowerCase() !== 'html') throw badRequest('unsupported parse_mode');
  const content = parseMode ? parseHtml(source) : { text: source, entities };
  for (const entity of content.entities) checkEntity(content.text, entity);
  if (kind === 'message' && [...content.text].length > 4096) throw badRequest('message is too long');
  if (kind === 'caption' && [...content.text].length > 1024) throw badRequest('message caption is too long');
  // Telegram drops formatting past the hundredth entity without a word.
  return { text: content.text, entities: content.entities.slice(0, 100) };
}

export function readButtons(markup: { inline_keyboard?: InlineButton[][] } | undefined): InlineButton[][] {
  const rows = (markup?.inline_keyboard ?? []).filter((row) => row.length > 0);
  if (rows.flat().length > 100) throw badRequest('reply markup is too long');
  for (const { text, callback_data, url } of rows.flat()) {
    if (!text) throw badRequest("can't parse inline keyboard button: text must be non-empty");
    const bytes = Buffer.byteLength(callback_data ?? '');
    if (!url && (bytes < 1 || bytes > 64)) throw badRequest('BUTTON_DATA_INVALID');
  }
  return rows;
}
