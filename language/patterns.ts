import { setFlagsFromString } from 'node:v8';

// V8 would spend most of a second, and megabytes, on optimising a pattern such as that of a length of time.
setFlagsFromString('--no-regexp-optimization');

export type Groups = Partial<Record<string, string>>;
export type Table = string[] | Record<string, string>;

/** Regular expressions from a language file, in which `$name` stands for another entry. Case is ignored. */
export class Patterns {
  private readonly compiled = new Map<string, Record<string, RegExp>>();
  private readonly anchored = new Map<string, RegExp>();

  /** A table stands for any of its entries. */
  constructor(private readonly names: Record<string, string | Table>) {}

  regex(pattern: string, flags = ''): RegExp {
    const byFlags = this.compiled.get(pattern) ?? {};
    this.compiled.set(pattern, byFlags);
    byFlags[flags] ??= new RegExp(this.expand(pattern), `iu${flags}`);
    return byFlags[flags];
  }

  /** Every match in the text. `matchAll` copies its expression, which costs far more than finding none. */
  all(pattern: string, text: string): RegExpExecArray[] {
    const regex = this.regex(pattern, 'g');
    return text.search(regex) < 0 ? [] : [...text.matchAll(regex)];
  }

  /** The named groups of the first pattern that matches the whole text. */
  match(patterns: string[], text: string): Groups | undefined {
    for (const pattern of patterns) {
      const found = this.whole(pattern).exec(text);
      if (found) return { ...found.groups };
    }
    return undefined;
  }

  /** The key of the entry that matches the whole text. */
  lookUp(table: Table, text: string | undefined): string | undefined {
    if (text === undefined) return undefined;
    return Object.entries(table).find(([, pattern]) => this.whole(pattern).test(text))?.[0];
  }

  /** Kept by the pattern itself: a key made anew would have to be hashed anew, and patterns are long. */
  private whole(pattern: string): RegExp {
    const regex = this.anchored.get(pattern) ?? this.regex(`^(?:${pattern})$`);
    this.anchored.set(pattern, regex);
    return regex;
  }

  private expand(pattern: string): string {
    return pattern.replace(/\$([a-z]+)/g, (_all, name: string) => {
      const entry = this.names[name];
      if (entry === undefined) throw new Error(`The pattern ${pattern} uses $${name}, which is not defined.`);
      return `(?:${this.expand(typeof entry === 'string' ? entry : Object.values(entry).join('|') || '(?!)')})`;
    });
  }
}
