import { escapeMarkdown } from '../../core/markdown.ts';

export interface Link {
  title: string;
  url: string;
}

/** Brackets belong to an address only in pairs, and a full stop after one belongs to the sentence. */
const CHAR = String.raw`[^\s<>()\[\]"\\\u3000-\u303f\uff00-\uff65]`;
const ADDRESS = String.raw`(?:https?://|www\.)(?:${CHAR}|\(${CHAR}*\))+(?<![.,;:!?'*\x60])`;
const TARGET = String.raw`(?:[^\s()]|\([^\s()]*\))*`;
const LINK = new RegExp(
  String.raw`!?\[((?:\\.|\[[^[\]\n]*\]|[^[\]\\\n]){0,300})\]\(\s*<?(${TARGET}?)>?(?:\s+"[^"\n]*")?\s*\)|[ \t]?<?(${ADDRESS})>?`,
  'giu',
);

export function addressesIn(text: string): string[] {
  return text.match(new RegExp(ADDRESS, 'giu')) ?? [];
}

/** The same for the spellings that a model gives one address. */
function canonical(address: string): string {
  const full = /^www\./i.test(address) ? `https://${address}` : address;
  if (!URL.canParse(full)) return address;
  const { host, pathname, search } = new URL(full);
  return `${host}${pathname.replace(/\/$/, '')}${search}`.replaceAll('%28', '(').replaceAll('%29', ')');
}

/** Takes out every link that is not among `known`. A link's words stay. */
export function keepLinks(markdown: string, known: string[]): string {
  const allowed = new Set(known.map(canonical));
  return markdown.replace(LINK, (whole, words?: string, target?: string, bare?: string) => {
    if (allowed.has(canonical(target ?? bare ?? ''))) return whole.replace(/^!/, '');
    return words ? keepLinks(words, known) : '';
  });
}

export function markdownLink({ title, url }: Link): string {
  const target = new URL(url).href.replaceAll('(', '%28').replaceAll(')', '%29');
  return `[${escapeMarkdown(title.trim() || new URL(url).host)}](${target})`;
}
