import { z } from 'zod';
import { keyOf, type Word } from '../../language/words.ts';

/** `a, b c, d` or a YAML list. */
export const phraseList = z
  .union([z.string().transform((text) => text.split(/[,，、]/)), z.array(z.coerce.string())])
  .transform((phrases) => phrases.map((phrase) => phrase.trim()).filter(Boolean));

export interface Found<T> {
  start: number;
  /** Exclusive. */
  end: number;
  values: T[];
}

/** Finds known phrases in a sentence, in a time that does not depend on how many are known. */
export class Phrases<T> {
  private readonly values = new Map<string, T[]>();
  private readonly prefixes = new Set<string>();

  add(phrase: string | Word[], value: T): void {
    const key = keyOf(phrase);
    if (!key) return;
    const known = this.values.get(key);
    if (known) {
      if (known.at(-1) !== value) known.push(value);
      return;
    }
    this.values.set(key, [value]);
    for (let at = key.indexOf(' '); at > 0; at = key.indexOf(' ', at + 1))
      this.prefixes.add(key.slice(0, at));
  }

  get(phrase: string | Word[]): T[] {
    return this.values.get(keyOf(phrase)) ?? [];
  }

  /** Every occurrence, overlapping ones included, by start and then by length. */
  find(words: Word[]): Found<T>[] {
    const found: Found<T>[] = [];
    for (let start = 0; start < words.length; start++) {
      let key = '';
      for (let end = start + 1; end <= words.length; end++) {
        key += `${key && ' '}${words[end - 1]?.text}`;
        const values = this.values.get(key);
        if (values) found.push({ start, end, values });
        if (!this.prefixes.has(key)) break;
      }
    }
    return found;
  }

  /** The words that the phrases are made of. */
  words(): Set<string> {
    return new Set([...this.values.keys()].flatMap((key) => key.split(' ')));
  }
}

/** Drops each occurrence that lies inside a longer one. */
export function outermost<T extends { start: number; end: number }>(found: T[]): T[] {
  const inside = (a: T, b: T): boolean =>
    b.start <= a.start && a.end <= b.end && b.end - b.start > a.end - a.start;
  return found.filter((each) => !found.some((other) => inside(each, other)));
}
