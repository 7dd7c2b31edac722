/** Lets so many tasks run at once, first come first served. */
export class Slots {
  private readonly waiting: (() => void)[] = [];

  constructor(private vacant: number) {}

  get free(): number {
    return this.vacant;
  }

  /** Resolves with the way to give the slot back. */
  async take(): Promise<() => void> {
    if (this.vacant > 0) this.vacant--;
    else await new Promise<void>((resolve) => this.waiting.push(resolve));
    return () => {
      const next = this.waiting.shift();
      if (next) next();
      else this.vacant++;
    };
  }

  async run<T>(task: () => Promise<T>): Promise<T> {
    const giveBack = await this.take();
    try {
      return await task();
    } finally {
      giveBack();
    }
  }
}
