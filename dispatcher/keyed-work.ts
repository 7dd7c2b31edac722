/** Runs a job for each key: one at a time per key, and keys side by side. */
export class KeyedWork {
  private readonly running = new Map<string, Promise<void>>();
  private readonly again = new Set<string>();

  constructor(
    private readonly job: (key: string) => Promise<void>,
    private readonly onError: (error: unknown, key: string) => void,
  ) {}

  /** A key that is running now runs once more, since its job may already have looked for work. */
  wake(key: string): void {
    if (this.running.has(key)) this.again.add(key);
    else this.running.set(key, this.run(key));
  }

  async idle(): Promise<void> {
    while (this.running.size > 0) await Promise.all(this.running.values());
  }

  private async run(key: string): Promise<void> {
    do {
      await this.job(key).catch((error) => this.onError(error, key));
    } while (this.again.delete(key));
    this.running.delete(key);
  }
}
