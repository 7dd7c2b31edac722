/** Lets so many tasks run at once, first come first served, and the urgent before the rest. */
export class Slots {
  private readonly waiting: (() => void)[] = [];
  private readonly urgent: (() => void)[] = [];

  constructor(private vacant: number) {}

  get free(): number {
    return this.vacant;
  }

  /** Resolves with the way to give the slot back. */
  async take(isUrgent = false): Promise<() => void> {
    if (this.vacant > 0) this.vacant--;
    else await new Promise<void>((resolve) => (isUrgent ? this.urgent : this.waiting).push(resolve));
    return () => {
      const next = this.urgent.shift() ?? this.waiting.shift();
      if (next) next();
      else this.vacant++;
    };
  }

  async run<T>(task: () => Promise<T>, isUrgent = false): Promise<T> {
    const giveBack = await this.take(isUrgent);
    try {
      return await task();
    } finally {
      giveBack();
    }
  }
}
