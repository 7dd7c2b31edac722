import { createHash } from 'node:crypto';

/** The same seed gives the same numbers. */
export class Random {
  private drawn = 0;

  constructor(private readonly seed: string) {}

  /** Both ends included. */
  between(least: number, most: number): number {
    const bits = createHash('sha256')
      .update(`${this.seed} ${this.drawn++}`)
      .digest()
      .readUInt32BE();
    return least + (bits % (most - least + 1));
  }

  pick<T>(items: readonly T[]): T {
    return items[this.between(0, items.length - 1)] as T;
  }

  shuffled<T>(items: readonly T[]): T[] {
    const left = [...items];
    return items.flatMap(() => left.splice(this.between(0, left.length - 1), 1));
  }
}
