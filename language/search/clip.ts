import { estimateTokens } from './tokens.ts';

/** The start of a text, within a number of tokens and never cut inside a character. */
export function clip(text: string, tokens: number): string {
  const head = text.slice(0, tokens * 4 + 1);
  if (estimateTokens(head) <= tokens) return head;
  const characters = [...head];
  let kept = characters.length;
  while (estimateTokens(characters.slice(0, kept).join('')) >= tokens) kept = Math.floor(kept * 0.95);
  return `${characters.slice(0, kept).join('').trimEnd()}…`;
}

/** The first items whose costs together stay within a budget. One that is too big is passed over. */
export function within<Item>(budget: number, items: Item[], cost: (item: Item) => number): Item[] {
  let left = budget;
  return items.filter((item) => {
    const needed = cost(item);
    if (needed > left) return false;
    left -= needed;
    return true;
  });
}
