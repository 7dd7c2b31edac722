import type { HearthProcess } from '../support/hearth.ts';
import type { Stage } from './stage.ts';

/** One place in the fleet, kept filled as a supervisor would keep it. */
export class Member {
  /** What processes printed that ended after a good start, and without being told to. */
  readonly crashes: string[] = [];
  private process: HearthProcess | undefined;
  private retired = false;
  ready: Promise<void>;

  constructor(
    private readonly stage: Stage,
    private readonly role: 'worker' | 'dispatcher',
  ) {
    this.ready = this.fill();
  }

  /** The signal is sent before this returns. Resolves once a new process is running. */
  replace(how: 'kill' | 'stop'): Promise<void> {
    const old = this.process;
    this.process = undefined;
    this.ready = Promise.resolve(old?.[how]()).then(async () => {
      if (how === 'stop' && old && (await old.exited) !== 0) this.crashes.push(old.stderr.slice(-2000));
      await this.fill();
    });
    return this.ready;
  }

  /** Returns the way to thaw it. */
  freeze(): () => void {
    return this.process?.freeze() ?? (() => {});
  }

  retire(): void {
    this.retired = true;
    this.process = undefined;
  }

  private async fill(): Promise<void> {
    while (!this.retired) {
      const started = await this.stage.start(this.role).catch((error) => {
        // A start while the database is away is meant to fail.
        if (!/PostgreSQL|database/i.test(error.message) && !this.retired) this.crashes.push(error.message);
      });
      if (!started) continue;
      this.process = started;
      void started.exited.then(() => {
        if (this.process !== started) return;
        this.crashes.push(started.stderr.slice(-2000));
        this.ready = this.fill();
      });
      return;
    }
  }
}
