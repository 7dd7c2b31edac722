import { escapeMarkdown } from '../../core/markdown.ts';
import type { Button, Reply } from '../../core/reply.ts';
import type { Passage } from '../../core/search/passage.ts';
import { isShared, mayChange } from '../../core/search/shelves.ts';
import { label, t } from '../../core/translate.ts';
import type { Turn } from '../../core/turn.ts';

export const FACTS_PER_PAGE = 8;
const BUTTONS_PER_ROW = 4;

export function inRows(buttons: Button[]): Button[][] {
  return Array.from({ length: Math.ceil(buttons.length / BUTTONS_PER_ROW) }, (_, row) =>
    buttons.slice(row * BUTTONS_PER_ROW, (row + 1) * BUTTONS_PER_ROW),
  );
}

/** Numbered facts under a heading, with a button to forget each one that the reader may. */
export function factList({ person, language }: Turn, heading: string, facts: Passage[], offset = 0): Reply {
  const numbered = facts.map((fact, at) => ({ fact, number: offset + at + 1 }));
  const lines = numbered.map(({ fact: { shelf, text, speaker }, number }) => {
    const line = isShared(shelf)
      ? t(language, 'memory:list.shared', { fact: text, name: speaker ?? '' })
      : escapeMarkdown(text);
    return `${number}. ${line}`;
  });
  const buttons = numbered
    .filter(({ fact }) => mayChange(person, fact))
    .map(({ fact, number }) => ({
      label: label(language, 'memory:button.forgetNumber', { number }),
      data: `memory:forget:${fact.id}`,
    }));
  return { text: [heading, '', ...lines].join('\n'), buttons: inRows(buttons), private: true };
}
