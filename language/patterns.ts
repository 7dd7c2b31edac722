export type Groups = Partial<Record<string, string>>;
export type Table = string[] | Record<string, string>;

/** Regular expressions from a language file, in which `$name` stands for another entry. Case is ignored. */
export class Patterns {
  private readonly compiled = new Map<string, RegExp>();

  /** A table stands for any of its entries. */
  constructor(private readonly names: Record<string, string | Table>) {}

  regex(pattern: string, flags = ''): RegExp {
    const key = `${flags}/${pattern}`;
    const regex = this.compiled.get(key) ?? new RegExp(this.expand(pattern), `iu${flags}`);
    this.compiled.set(key, regex);
    return regex;
  }

  /** The named groups of the first pattern that matches the whole text. */
  match(patterns: string[], text: string): Groups | undefined {
    for (const pattern of patterns) {
      const found = this.regex(`^(?:${pattern})$`).exec(text);
      if (found) return { ...found.groups };
    }
    return undefined;
  }

  /** The key of the entry that matches the whole text. */
  lookUp(table: Table, text: string | undefined): string | undefined {
    if (text === undefined) return undefined;
    return Object.entries(table).find(([, pattern]) => this.regex(`^(?:${pattern})$`).test(text))?.[0];
  }

  private expand(pattern: string): string {
    return pattern.replace(/\$([a-z]+)/g, (_all, name: string) => {
      const entry = this.names[name];
      if (entry === undefined) throw new Error(`The pattern ${pattern} uses $${name}, which is not defined.`);
      return `(?:${this.expand(typeof entry === 'string' ? entry : Object.values(entry).join('|') || '(?!)')})`;
    });
  }
}
