import type { Reply } from '../../core/reply.ts';
import { label } from '../../core/translate.ts';

export const PER_PAGE = 8;
const BUTTONS_PER_ROW = 4;
const MAX_BUTTONS = 40;

export function bullets(lines: string[]): string {
  return lines.map((line) => `- ${line}`).join('\n');
}

export function paragraphs(...parts: (string | false)[]): string {
  return parts.filter(Boolean).join('\n\n');
}

/** Numbered lines of Markdown under a heading, with a button for each item that has `data`. */
export function numberedList(
  heading: string,
  items: { text: string; data?: string }[],
  offset: number,
  labelOf: (number: number) => string,
): Reply {
  const lines = items.map(({ text }, at) => `${offset + at + 1}. ${text}`);
  const buttons = items
    .flatMap(({ data }, at) => (data ? [{ label: labelOf(offset + at + 1), data }] : []))
    .slice(0, MAX_BUTTONS);
  const rows = Array.from({ length: Math.ceil(buttons.length / BUTTONS_PER_ROW) }, (_, row) =>
    buttons.slice(row * BUTTONS_PER_ROW, (row + 1) * BUTTONS_PER_ROW),
  );
  return { text: [heading, '', ...lines].join('\n'), buttons: rows };
}

/** Adds buttons `<handler>:page:<offset>:<key>`. The key names the message, so that turning the page edits it. */
export function withPages(
  list: Reply,
  language: string,
  { handler, key, offset, total }: { handler: string; key: string; offset: number; total: number },
): Reply {
  const turns = Object.entries({ newer: offset - PER_PAGE, older: offset + PER_PAGE })
    .filter(([, to]) => to >= 0 && to < total)
    .map(([way, to]) => ({
      label: label(language, `memory:button.${way}`),
      data: `${handler}:page:${to}:${key}`,
    }));
  const buttons = [...(list.buttons ?? []), turns].filter(({ length }) => length > 0);
  return { ...list, buttons, key: `${handler}:${key}` };
}
